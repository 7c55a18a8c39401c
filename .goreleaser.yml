# The release archives. "make dist" builds them.
version: 2
project_name: tohit
snapshot:
  version_template: "{{.Env.VERSION}}"
builds:
  - main: ./cmd/tohit
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{.Version}}"]
    mod_timestamp: "{{.CommitTimestamp}}"
archives:
  - name_template: "tohit-{{.Version}}-{{.Os}}-{{.Arch}}"
    wrap_in_directory: true
    format_overrides:
      - {goos: windows, formats: [zip]}
    files:
      - README.md
      - CHANGELOG.md
      - docs/*.*
      - {src: bin/THIRD-PARTY-NOTICES.txt, strip_parent: true}
checksum:
  name_template: SHA256SUMS
