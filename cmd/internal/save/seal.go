package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"slices"
)

// A seal is a checksum of the rest of a file, kept inside it where its format allows a comment. One byte parts
// the label from the sum.
const (
	sealLabel  = "tohit-sha256"
	sumLength  = 2 * sha256.Size
	pngStart   = "\x89PNG"
	pngEndSize = 12
)

func seal(data []byte) []byte {
	sum := sha256.Sum256(data)
	mark, at := comment(data, hex.EncodeToString(sum[:]))
	return slices.Concat(data[:at], mark, data[at:])
}

// sealed reports whether data is just as seal left it.
func sealed(data []byte) bool {
	label := bytes.LastIndex(data, []byte(sealLabel))
	sum := label + len(sealLabel) + 1
	if label < 0 || sum+sumLength > len(data) {
		return false
	}
	mark, _ := comment(data, string(data[sum:sum+sumLength]))
	at := bytes.LastIndex(data, mark)
	return at >= 0 && bytes.Equal(data, seal(slices.Concat(data[:at], data[at+len(mark):])))
}

// comment gives the bytes that hold a sum in data's format, and where they go.
func comment(data []byte, sum string) (mark []byte, at int) {
	switch {
	case bytes.HasPrefix(data, []byte(pngStart)):
		chunk := []byte("tEXt" + sealLabel + "\x00" + sum)
		mark = append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
		return binary.BigEndian.AppendUint32(mark, crc32.ChecksumIEEE(chunk)), max(len(data)-pngEndSize, 0)
	case bytes.HasPrefix(data, []byte("%PDF")):
		// Nothing from here on is the target of an offset.
		return []byte("%" + sealLabel + " " + sum + "\n"), max(bytes.LastIndex(data, []byte("\nstartxref"))+1, 0)
	}
	return []byte("\n<!-- " + sealLabel + " " + sum + " -->\n"), len(data)
}
