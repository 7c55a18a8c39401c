//go:build js && wasm

// Command worker is the workbench's engine in a browser. Each of the page's workers runs one, and page/js/workers.js
// has the other half of their messages.
package main

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"tohit/cmd/internal/web/workbench"
	"tohit/sim"
)

// version is set by the build.
var version = "dev"

func main() {
	// Collecting is slow on one thread, and what a question leaves is small.
	debug.SetGCPercent(400)
	var cancel context.CancelFunc = func() {}
	var sums chan js.Value
	js.Global().Set("receive", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch message := args[0]; {
		case message.Get("cancel").Truthy():
			cancel()
		case message.Get("sums").Truthy():
			sums <- message.Get("sums")
		default:
			var ctx context.Context
			ctx, cancel = context.WithCancel(context.Background())
			sums = make(chan js.Value, 1)
			team := sim.Team{Member: message.Get("member").Int(), Size: message.Get("size").Int(), Exchange: exchange(sums)}
			go answer(sim.WithTeam(ctx, team), message.Get("question").String(), team.Member == 0)
		}
		return nil
	}))
	select {}
}

func post(key string, value any) { js.Global().Call("postMessage", map[string]any{key: value}) }

func answer(ctx context.Context, question string, leads bool) {
	defer post("ended", true)
	send := func(f workbench.Frame) {
		text, _ := json.Marshal(f) // A frame is only text and whole numbers.
		post("frame", string(text))
	}
	bench, q := workbench.Workbench{Version: version}, new(workbench.Question)
	switch {
	case len(question) > workbench.LargestQuestion || json.Unmarshal([]byte(question), q) != nil:
		send(workbench.Refusal("these rules and files are too large for the workbench"))
	case leads:
		ctx, cancel := context.WithTimeout(ctx, workbench.LongestAnswer)
		defer cancel()
		bench.Answer(ctx, q, send)
	default:
		bench.Help(ctx, q)
	}
}

// exchange sends this member's sums to the page, which sends back everyone's. Only while it waits can a cancel be heard.
func exchange(replies <-chan js.Value) func(context.Context, []byte) ([][]byte, error) {
	return func(ctx context.Context, mine []byte) ([][]byte, error) {
		array := js.Global().Get("Uint8Array").New(len(mine))
		js.CopyBytesToJS(array, mine)
		post("sums", array)
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case reply := <-replies:
			all := make([][]byte, reply.Length())
			for i := range all {
				all[i] = make([]byte, reply.Index(i).Length())
				js.CopyBytesToGo(all[i], reply.Index(i))
			}
			return all, nil
		}
	}
}
