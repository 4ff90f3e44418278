PREFIX ?= /usr/local
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)

# Building, linting and testing with the same flags compiles each package once.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

GO_PACKAGES := ./gateway/... ./openapi/... ./upstream-mocks/...
ARCHIVE := sovay-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
NODE_MODULES := webapp/node_modules/.package-lock.json
WEB_SOURCES := $(shell find webapp -name node_modules -prune -o -name e2e -prune -o -name test-results -prune -o -type f -print)
APP := gateway/internal/adapter/web/dist
CONSOLE := upstream-mocks/internal/console/dist
DESK := gateway/internal/adapter/deskweb/dist

.PHONY: run build test test-go test-race test-stores test-web test-browser test-browsers test-screens walk fuzz chaos bench lint lint-go lint-web check-contracts check-deploy generate dist install clean

run: build
	@scripts/demo.sh

build: $(APP)/index.html
	go build -ldflags '-s -w -X main.version=$(VERSION)' -o bin/ ./gateway/cmd/sovay ./upstream-mocks/cmd/sovay-mocks

$(NODE_MODULES): webapp/package-lock.json
	cd webapp && npm ci --no-audit --no-fund

# .gitkeep stays, because go:embed refuses an empty folder.
$(APP)/index.html: $(NODE_MODULES) $(WEB_SOURCES)
	find $(APP) $(CONSOLE) $(DESK) -mindepth 1 ! -name .gitkeep -delete
	cd webapp && npx vite build --logLevel warn --config console/vite.config.ts
	cd webapp && npx vite build --logLevel warn --config desk/vite.config.ts
	cd webapp && npx vite build --logLevel warn

test: test-go test-stores test-web test-browser
	@test -n "$$SOVAY_TEST_DATA" || echo "Left out, as SOVAY_TEST_DATA is not set: the tests on recorded Fineract replies and on the whole country's addresses."

# The race detector slows a gateway about sevenfold, so `make test` gives it only the adapters and the API tests that call at once.
RACE := CGO_ENABLED=1 SOVAY_TEST_DATA= go test -race -count=1 -parallel 4 -timeout 15m
AT_ONCE := Once|Parallel|Race|TwoPhones|Repeat|Breaker|LastGoodCopy

# Each test's gateway takes seconds to compile a mapping, so only the tests about money go through one.
MAPPED := Loans|Settl|Schedule|Statement|Receipt|Offers|History|QR|UnknownOutcome

# The suites in gateway/test often wait, so they start first and three packages run at a time.
test-go: build .tools/mailpit
	@scripts/need.sh redis-server pdftotext gcc kannel
	go test -count=1 -p 3 -parallel 4 ./gateway/test/operations ./gateway/test/... $(GO_PACKAGES)
	SOVAY_TEST_DIALECT=awkward go test -count=1 -parallel 4 ./gateway/test/api -run '$(MAPPED)'
	$(RACE) ./gateway/internal/adapter/redis ./gateway/internal/adapter/upstream/... ./gateway/internal/platform/limit
	$(RACE) ./gateway/test/api -run '$(AT_ONCE)'

test-race: build .tools/mailpit
	@scripts/need.sh redis-server pdftotext gcc kannel
	$(RACE) ./gateway/cmd/... ./gateway/internal/... ./gateway/test/api ./openapi/... ./upstream-mocks/...

# The store's tests again, on Valkey and on the oldest Redis that works. Without micromamba, on a Valkey in the PATH.
ifneq ($(shell command -v micromamba),)
OTHER_SERVERS := $(CURDIR)/.tools/valkey-server $(CURDIR)/.tools/oldest-redis
test-stores: .tools/valkey-server .tools/oldest-redis
else
OTHER_SERVERS := $(shell command -v valkey-server)
endif
test-stores: build
	@test -n "$(OTHER_SERVERS)" || echo "Left out, as neither micromamba nor valkey-server is installed: the store's tests on Valkey."
	for server in $(OTHER_SERVERS); do \
		export SOVAY_TEST_REDIS_SERVER=$$server; \
		go test -count=1 ./gateway/internal/adapter/redis || exit; \
		go test -count=1 -parallel 4 ./gateway/test/operations -run Redis || exit; \
	done

test-web: $(NODE_MODULES)
	cd webapp && npx vitest run

test-browser: build
	@scripts/need.sh redis-server chromium-headless-shell pdftotext
	cd webapp && npx playwright test

test-browsers: build .tools/geckodriver
	@scripts/need.sh redis-server openssl xvfb-run xauth WebKitWebDriver firefox-esr
	cd webapp && xvfb-run --auto-servernum npx playwright test --config e2e/browsers/playwright.config.ts

test-screens: build
	@scripts/need.sh redis-server chromium-headless-shell
	cd webapp && npx playwright test --config e2e/matrix/playwright.config.ts

walk: build
	@scripts/need.sh redis-server chromium-headless-shell
	cd webapp && SEEDS='$(or $(SEEDS),1-20)' npx playwright test walk.spec --project=walk --workers=3

FUZZTIME ?= 10s
fuzz:
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' gateway upstream-mocks | while IFS=': ' read -r file _ name; do \
		go test -run NONE -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "./$${file%/*}" || exit; \
	done

chaos: build
	@scripts/need.sh redis-server
	go test -count=1 -v -timeout 15m ./gateway/test/chaos -run '$(SCENARIO)' -long

bench: build .tools/peers
	@scripts/need.sh redis-server chromium
	go test -run NONE -bench . -benchtime 1x -timeout 30m -v ./gateway/test/bench
	cd webapp && npx playwright test --config e2e/bench/playwright.config.ts

lint: lint-go lint-web

# Each checkout has its own cache: a finding cached by another keeps that one's path, where its //nolint line may be gone.
lint-go: .tools/golangci-lint
	GOLANGCI_LINT_CACHE="$(CURDIR)/.tools/lint-cache" .tools/golangci-lint run $(GO_PACKAGES)

lint-web: $(NODE_MODULES)
	cd webapp && npx eslint . && npx tsc && npx prettier --check --log-level warn .

check-contracts: .tools/oasdiff
	scripts/check-contracts.sh

check-deploy: .tools/deploy
	scripts/check-deploy.sh

generate: $(NODE_MODULES) .tools/oapi-codegen
	scripts/generate.sh

dist: build
	rm -rf dist && mkdir -p dist/$(ARCHIVE)/openapi
	cp -R bin deploy docs README.md dist/$(ARCHIVE)/
	cp openapi/*.yaml dist/$(ARCHIVE)/openapi/
	tar -czf dist/$(ARCHIVE).tar.gz -C dist $(ARCHIVE)
	rm -rf dist/$(ARCHIVE)

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/sovay bin/sovay-mocks "$(DESTDIR)$(PREFIX)/bin/"

clean:
	rm -rf bin dist .tools webapp/node_modules webapp/test-results
	find $(APP) $(CONSOLE) $(DESK) -mindepth 1 ! -name .gitkeep -delete

GO_INSTALL := GOBIN="$(CURDIR)/.tools" go install
CONDA_CREATE := micromamba create --quiet --yes --override-channels --channel conda-forge --prefix

# These two take minutes to compile, so they come built where there is micromamba.
ifneq ($(shell command -v micromamba),)
.tools/golangci-lint:
	$(CONDA_CREATE) "$(CURDIR)/$@.conda" golangci-lint=2.12.2 && ln -s $(@F).conda/bin/$(@F) $@
.tools/mailpit:
	$(CONDA_CREATE) "$(CURDIR)/$@.conda" mailpit=1.30.1 && ln -s $(@F).conda/bin/$(@F) $@
else
.tools/golangci-lint:
	$(GO_INSTALL) github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
.tools/mailpit:
	$(GO_INSTALL) github.com/axllent/mailpit@v1.33.1
endif

.tools/oapi-codegen:
	$(GO_INSTALL) github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0

.tools/oasdiff:
	$(GO_INSTALL) github.com/oasdiff/oasdiff@v1.39.0

.tools/valkey-server:
	$(CONDA_CREATE) "$(CURDIR)/$@.conda" valkey-server=9.1.0 && ln -s $(@F).conda/bin/$(@F) $@

.tools/oldest-redis:
	$(CONDA_CREATE) "$(CURDIR)/$@.conda" redis-server=6.2.5 && ln -s $(@F).conda/bin/redis-server $@

.tools/geckodriver:
	@scripts/need.sh micromamba
	$(CONDA_CREATE) "$(CURDIR)/$@.conda" geckodriver=0.37.1 && ln -s $(@F).conda/bin/$(@F) $@

.tools/peers:
	@scripts/need.sh micromamba
	$(CONDA_CREATE) "$(CURDIR)/$@" traefik=3.7.1 nginx=1.31.1

.tools/deploy:
	@scripts/need.sh micromamba
	$(CONDA_CREATE) "$(CURDIR)/$@" kubernetes-helm=4.2.0 prometheus=2.34.0 docker-compose=5.5.1
