GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: build test lint bench reports

build:
	go build -o bin/tohit ./cmd/tohit

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l cmd sim analysis scenarios reports); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	go run $(GOLANGCI_LINT) run

bench:
	go test -run '^$$' -bench . -benchmem ./...

reports: build
	for name in alternate-combat combat-notions matrix-or-flat level-bonus dex-ranges speed-initiative; do \
		bin/tohit report $$name -o out/$$name || exit 1; \
	done
