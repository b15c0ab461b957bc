# The npm package and the playground. Included by the Makefile; scripts/with-emscripten finds their tools.

WEB := $(BUILD)/web
PACKAGE := web/dist
PLAYGROUND := $(BUILD)/playground
BUNDLE := npx esbuild --bundle --minify --format=esm --log-level=warning
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: web playground check-wasm check-browser bench-web

web: $(PACKAGE)/sheen.js $(PACKAGE)/sheen.wasm

WASM_OBJECTS := $(LIBRARY_OBJECTS) $(PROGRAM_OBJECTS) \
    $(call objects_of,$(call sources_in,driver/web) $(addprefix driver/host/,include_search.c module_text.c paths.c spirv_tools.c))

# wasm-opt is run apart, below. The stack comes first, so that running over its end cannot spoil the tables.
$(BUILD)/sheen.wasm: $(WASM_OBJECTS)
	$(LINK) -O1 -Wl,-O2 -o $@ $^ --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB \
	    -Wno-unused-main -sEXPORTED_FUNCTIONS=_malloc,_free -Wl,--export=__main_argc_argv -Wl,--stack-first

$(WEB)/sheen.wasm: always
	@$(MAKE) --no-print-directory BUILD=$(WEB) CC=emcc CFLAGS='-Oz -sSUPPORT_LONGJMP=wasm' CODE_FLAGS= HAS_JSON= $@

# An engine compiles a function when it is first called, so what is seldom called must not be inlined.
$(PACKAGE)/sheen.wasm: $(WEB)/sheen.wasm
	@mkdir -p $(@D)
	wasm-opt -Oz --one-caller-inline-max-function-size=60 --low-memory-unused --zero-filled-memory --strip-debug --strip-producers \
	    $(addprefix --enable-,exception-handling bulk-memory sign-ext nontrapping-float-to-int mutable-globals) -o $@ $<

$(PACKAGE)/sheen.js: $(wildcard web/source/*.ts) $(NODE_TOOLS)
	$(BUNDLE) --platform=node --outdir=$(@D) web/source/sheen.ts web/source/system.ts
	npx tsc --declaration --emitDeclarationOnly --module nodenext --strict --skipLibCheck --outDir $(WEB)/types web/source/sheen.ts
	cp $(WEB)/types/sheen.d.ts $(WEB)/types/types.d.ts LICENSE $(@D)

BUNDLED := @codemirror/* @lezer/* @marijn/* crelt style-mod w3c-keyname

playground: $(PACKAGE)/sheen.wasm $(NODE_TOOLS)
	$(BUNDLE) $(foreach suffix,vert frag comp glsl,--loader:.$(suffix)=text) --outdir=$(PLAYGROUND) \
	    $(addprefix web/playground/,page.ts worker.ts page.css)
	BISON='$(BISON)' $(PYTHON) -B scripts/grammar_report/report.py grammar/grammar.y $(PLAYGROUND)/grammar.html >/dev/null
	cp web/playground/index.html $< $(PLAYGROUND)
	cat LICENSE $(BUNDLED:%=node_modules/%/LICENSE) >$(PLAYGROUND)/licences.txt

check-wasm: web $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,node,web/bin/sheen.js) 'web/tests/check-package $(PROGRAM)'

check-browser: web playground $(PROGRAM)
	@BUILD=$(BUILD) node --test --test-reporter=./web/tests/tally.js web/tests/playground.test.js

bench-web: web
	npx esbuild --format=esm --log-level=warning --outfile=$(WEB)/bench.mjs web/bench/run.ts
	node $(WEB)/bench.mjs $(PACKAGE) $(or $(SHADERS),test-shaders)
