GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

VERSION ?= $(shell git describe --tags --always --dirty)

.PHONY: build test test-browser lint lint-js bench profile reports dist site editor

build:
	go build -o bin/tohit ./cmd/tohit

site:
	rm -rf site
	go run ./cmd/internal/web/site site '$(VERSION)'

# Property tests are seeded; RAPID_SEED=0 tries fresh cases.
RAPID_SEED ?= 1
test:
	RAPID_SEED=$(RAPID_SEED) go test ./...

# Needs Chromium or Chrome on the PATH.
test-browser:
	go test -tags browser -run '^TestBrowser' -count 1 -timeout 20m ./cmd/internal/web

lint:
	@unformatted=$$(gofmt -l cmd sim analysis scenarios reports); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags browser ./...
	GOOS=js GOARCH=wasm go vet ./cmd/internal/web/worker
	go run $(GOLANGCI_LINT) run

# Needs Node.js and npm. The tools live in a dot folder, where Go's own do not look.
lint-js: .ci/js/node_modules/.package-lock.json
	.ci/js/node_modules/.bin/eslint --config .ci/js/eslint.config.js --max-warnings 0 cmd/internal/web/page/js
	.ci/js/node_modules/.bin/tsc --project .ci/js

# Bundles CodeMirror for the page. The result is committed, so that nothing else needs Node.js.
editor: .ci/js/node_modules/.package-lock.json
	cd .ci/js && node bundle.js

.ci/js/node_modules/.package-lock.json: .ci/js/package-lock.json
	cd .ci/js && npm ci --ignore-scripts --no-audit --no-fund

bench:
	go test -pgo $(CURDIR)/cmd/tohit/default.pgo -p 1 -run '^$$' -bench . -benchmem ./...

# The compiler uses this profile to make the program's fights faster. Make it anew after changing them.
profile:
	go test -trimpath -run '^$$' -bench Fight -benchtime 5s -cpuprofile cmd/tohit/default.pgo -o bin/sim.test ./sim

reports: build
	for name in alternate-combat combat-notions matrix-or-flat level-bonus dex-ranges speed-initiative; do \
		bin/tohit report $$name -o out/$$name || exit 1; \
	done

# Needs GoReleaser 2. A snapshot takes its version from us, and publishes nothing.
dist:
	mkdir -p bin
	go run ./cmd/internal/notices >bin/THIRD-PARTY-NOTICES.txt
	VERSION='$(VERSION)' goreleaser release --snapshot --clean
