package app

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"tohit/scenarios"
	"tohit/sim/fault"
)

// SiteFlag gives the address of a published workbench.
var SiteFlag = Flag{Name: "site", Local: true,
	Usage: "add a link that reruns the answer in the workbench published at `URL` (default $TOHIT_SITE)"}

// A link is a request with the rules that it needs. In an address it is [linkStart], then its JSON, compressed by zlib
// and in base 64, then [linkEnd]. Links are posted and stay posted, so later releases must read this form.
type link struct {
	Words []string          `json:"words"`
	Files map[string]string `json:"files,omitempty"`
}

const (
	// linkStart numbers the form.
	linkStart = "1"
	// linkEnd is a letter since forums take a last hyphen or underscore for punctuation.
	linkEnd = "z"

	longestLink  = 200_000
	largestLink  = 1 << 20
	mostLinkArgs = 500
)

// ForOneRequest returns a copy that remembers the files that it opens, so that [App.Link] can say what was read of them.
func (a *App) ForOneRequest() *App {
	if a.opened != nil {
		return a
	}
	own := *a
	own.opened = map[string]*scenarios.File{}
	return &own
}

// CheckSite says what is wrong with the address of a published workbench.
func CheckSite(site string) error {
	// A name and password before the host would be published with every link.
	if site != "" && !regexp.MustCompile(`^https?://[^/?#@\s]+([/?#].*)?$`).MatchString(site) {
		return fault.New("the address of a published workbench is one such as https://example.org/tohit/, not %q", site)
	}
	return nil
}

// rerun is the whole address that asks words again. It is empty if no site is known, or no link can be made.
func (q *question) rerun(words []string) string {
	if q.app.Site == "" || CheckSite(q.app.Site) != nil {
		return ""
	}
	fragment, err := q.link(words)
	if err != nil {
		return ""
	}
	site, _, _ := strings.Cut(q.app.Site, "#")
	return site + fragment
}

// Link is the end of an address, from its # on, that asks r again. Call it once r is being answered, on an App from
// [App.ForOneRequest].
func (a *App) Link(r *Request) (string, error) {
	q := a.question(r)
	return q.link(q.words())
}

func (q *question) link(words []string) (string, error) {
	r, err := Parse(words)
	if err != nil {
		return "", err
	}
	l, flags := link{Files: map[string]string{}}, map[string][]string{}
	args := r.formulas()
	for _, f := range r.Command.Flags {
		flags[f.Name] = r.All(f)
	}
	switch {
	case len(r.Command.Args.Bundled) > 0:
		// The last file is the one that opens in the editor, so it has first choice of a name.
		for i := len(args) - 1; i >= 0 && err == nil; i-- {
			args[i], err = q.pack(q.Args[i], words, flags, l.Files)
		}
	case q.Given(rulesFlag):
		flags[rulesFlag.Name] = []string{""}
		flags[rulesFlag.Name][0], err = q.pack(q.Text(rulesFlag), words, flags, l.Files)
	case len(args) == 0:
		err = fault.New("this answer has no rules to change")
	}
	if err != nil {
		return "", err
	}
	command := r.Command
	if !command.Answers() {
		command = runCommand() // A report is rerun as its main result.
	}
	l.Words = []string{command.Name}
	for _, f := range command.Flags {
		for _, value := range flags[f.Name] {
			l.Words = append(l.Words, "--"+f.Name+"="+value)
		}
	}
	l.Words = slices.Concat(l.Words, []string{"--"}, args)
	return l.encode()
}

// pack adds the rules called name to files, and gives their name there.
func (q *question) pack(name string, words []string, flags map[string][]string, files map[string]string) (string, error) {
	f := q.app.opened[name]
	if f == nil {
		return "", fault.New("%s has not been read", path.Base(name))
	}
	formulas := words[1:]
	if len(q.Command.Args.Bundled) > 0 {
		formulas = formulas[len(q.Args):]
	}
	var compared []*scenarios.File
	for _, other := range q.Args {
		if other != name && q.app.opened[other] != nil {
			compared = append(compared, q.app.opened[other])
		}
	}
	if packed, ok := f.Pack(files, formulas, q.Given(varyFlag) && !q.Command.Args.Formulas, compared...); ok {
		return packed, nil
	}
	if len(q.Args) > 1 && !q.Command.Args.Formulas {
		return "", fault.New("these files cannot be put in a link together")
	}
	// The settings are written into one file instead. Only those that say who swings at whom stay as they are.
	var also []scenarios.Setting
	set := q.settings(setFlag)
	flags[setFlag.Name], flags[varyFlag.Name] = nil, nil
	for _, s := range set {
		if who, _, _ := strings.Cut(s.Key, "."); slices.Contains([]string{"attacker", "defender", "weapon", "range"}, who) {
			also, flags[setFlag.Name] = append(also, s), append(flags[setFlag.Name], s.Key+"="+s.Value)
		}
	}
	text, err := f.Publish(set, f.Axes(set, q.axes(varyFlag)), slices.Concat(also, f.OthersAsked(set))...)
	files["rules.yaml"] = text
	return "rules.yaml", err
}

func (l link) encode() (string, error) {
	text, _ := json.Marshal(l) // It is only text.
	encoded := linkStart + compress(text) + linkEnd
	if len(encoded) > longestLink || len(text) > largestLink {
		return "", fault.New("these rules are too long for a link; download the file and send that")
	}
	return "#link=" + encoded, nil
}

func compress(text []byte) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(text) // A buffer takes everything.
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// ReadLink takes what follows "#link=" in an address, which anyone may have written, and gives its request and files.
func ReadLink(encoded string) (*Request, map[string]string, error) {
	damaged := fault.New("this link is damaged or cut short; copy the whole of it, or ask for it again")
	tooLong := fault.New("this link holds more than the limit of %d MB", largestLink>>20)
	// A link at the end of a sentence may have taken the punctuation with it.
	body, ours := strings.CutPrefix(strings.TrimRight(encoded, ".,;:!?)] "), linkStart)
	switch {
	case len(encoded) > longestLink:
		return nil, nil, tooLong
	case !ours && strings.IndexAny(body, "23456789") == 0:
		return nil, nil, fault.New("this link is damaged, or was made by a later release of tohit")
	}
	packed, err := base64.RawURLEncoding.DecodeString(strings.TrimSuffix(body, linkEnd))
	if err != nil {
		return nil, nil, damaged
	}
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, nil, damaged
	}
	var l link
	text, err := io.ReadAll(io.LimitReader(unpacked, largestLink+1))
	switch {
	case len(text) > largestLink:
		return nil, nil, tooLong
	case err != nil || json.Unmarshal(text, &l) != nil || len(l.Words) > mostLinkArgs:
		return nil, nil, damaged
	}
	r, err := Parse(l.Words)
	if err != nil || r.Check() != nil || !r.Command.Answers() || len(r.Args) == 0 {
		return nil, nil, fault.New("this link asks a question that this workbench does not know; it may be from a later release of tohit")
	}
	return r, l.Files, nil
}
