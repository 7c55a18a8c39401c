package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"
)

// A seal is a checksum of the source and the rest of a file, kept in a comment. One byte parts the label from the sum.
const (
	sealLabel  = "tohit-sha256"
	sumLength  = 2 * sha256.Size
	pngEndSize = 12
)

func (s Saver) seal(f File) []byte {
	sum := sha256.Sum256(append([]byte(s.Source), f.Data...))
	mark, at := comment(f, hex.EncodeToString(sum[:]))
	return slices.Concat(f.Data[:at], mark, f.Data[at:])
}

// sealed reports whether a file is just as seal left it.
func (s Saver) sealed(f File) bool {
	label := bytes.LastIndex(f.Data, []byte(sealLabel))
	sum := label + len(sealLabel) + 1
	if label < 0 || sum+sumLength > len(f.Data) {
		return false
	}
	mark, _ := comment(f, string(f.Data[sum:sum+sumLength]))
	at := bytes.LastIndex(f.Data, mark)
	if mark == nil || at < 0 {
		return false
	}
	return bytes.Equal(f.Data, s.seal(File{f.Name, slices.Concat(f.Data[:at], f.Data[at+len(mark):])}))
}

// comment gives the bytes that hold a sum in a file's format, and where they go. Some formats have no comments.
func comment(f File, sum string) (mark []byte, at int) {
	text := sealLabel + " " + sum
	switch strings.ToLower(filepath.Ext(f.Name)) {
	case ".png":
		chunk := []byte("tEXt" + sealLabel + "\x00" + sum)
		mark = append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
		return binary.BigEndian.AppendUint32(mark, crc32.ChecksumIEEE(chunk)), max(len(f.Data)-pngEndSize, 0)
	case ".pdf":
		// Nothing from here on is the target of an offset.
		return []byte("%" + text + "\n"), bytes.LastIndex(f.Data, []byte("\nstartxref")) + 1
	case ".xlsx":
		// A zip file ends in the two-byte length of its comment, which was 0. Those bytes now end the comment.
		return append(binary.LittleEndian.AppendUint16(nil, uint16(len(text)+2)), text...), max(len(f.Data)-2, 0)
	case ".html", ".htm", ".md", ".markdown", ".svg":
		return []byte("\n<!-- " + text + " -->\n"), len(f.Data)
	}
	return nil, 0
}
