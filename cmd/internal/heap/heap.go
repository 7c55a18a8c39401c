// Package heap keeps the garbage collector from running until the program has made some garbage. Compiling the rules
// for each cell of a table makes much of it beside a tiny heap, and without this a large table or fit takes 1.6 to 2
// times as long.
//
// The package imports nothing, so Go sets it up before the libraries. The one collection that it causes then has
// nearly nothing to mark, and their own set-up causes none.
package heap

// Floor is allocated and never touched, so it takes no real memory.
var Floor = make([]byte, 32<<20)
