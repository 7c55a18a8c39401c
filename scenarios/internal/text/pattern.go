package text

import (
	"regexp"
	"sync"
)

// Pattern compiles on first use, so that a command that does not need it pays nothing at start-up.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
