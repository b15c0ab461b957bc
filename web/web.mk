# The npm package and the playground. Included by the Makefile; scripts/with-emscripten finds their tools.

WEB := $(BUILD)/web
PACKAGE_FILES := web/dist

.PHONY: web playground check-wasm check-browser bench-web

WASM_OBJECTS := $(LIBRARY_OBJECTS) $(PROGRAM_OBJECTS) \
    $(call objects_of,$(call sources_in,driver/web) $(addprefix driver/host/,include_search.c module_text.c paths.c spirv_tools.c))
WASM_FEATURES := --enable-exception-handling --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int \
    --enable-mutable-globals

# The stack comes first, so that running over its end cannot spoil the tables.
$(BUILD)/sheen.wasm: $(WASM_OBJECTS)
	$(LINK) -O1 -o $@ $^ --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB \
	    -Wno-unused-main -sEXPORTED_FUNCTIONS=_malloc,_free -Wl,--export=__main_argc_argv -Wl,--stack-first

$(WEB)/sheen.wasm: always
	@$(MAKE) --no-print-directory BUILD=$(WEB) CC=emcc CFLAGS='-Oz -sSUPPORT_LONGJMP=wasm' CODE_FLAGS= HAS_JSON= $@

# An engine compiles a function when it is first called, so what is seldom called must not be inlined.
$(PACKAGE_FILES)/sheen.wasm: $(WEB)/sheen.wasm
	@mkdir -p $(@D)
	wasm-opt $(WASM_FEATURES) -Oz --one-caller-inline-max-function-size=60 --zero-filled-memory --strip-debug --strip-producers -o $@ $<

WEB_SOURCES := $(wildcard web/source/*.ts)

$(PACKAGE_FILES)/sheen.js: $(WEB_SOURCES) node_modules/.package-lock.json
	npx esbuild web/source/sheen.ts web/source/system.ts --bundle --format=esm --platform=node --outdir=$(@D) --log-level=warning
	npx tsc web/source/sheen.ts --declaration --emitDeclarationOnly --module nodenext --strict --skipLibCheck --outDir $(WEB)/types
	cp $(WEB)/types/sheen.d.ts $(WEB)/types/types.d.ts LICENSE $(@D)

web: $(PACKAGE_FILES)/sheen.js $(PACKAGE_FILES)/sheen.wasm

bench-web: web
	npx esbuild web/bench/run.ts --format=esm --outfile=$(WEB)/bench.mjs --log-level=warning
	node $(WEB)/bench.mjs $(PACKAGE_FILES) $(or $(SHADERS),test-shaders)

PLAYGROUND := $(BUILD)/playground
BUNDLED := @codemirror/* @lezer/* @marijn/* crelt style-mod w3c-keyname

playground: $(PACKAGE_FILES)/sheen.wasm node_modules/.package-lock.json grammar-report
	npx esbuild $(addprefix web/playground/,page.ts worker.ts page.css) --bundle --minify --format=esm --log-level=warning \
	    $(foreach suffix,vert frag comp glsl,--loader:.$(suffix)=text) --outdir=$(PLAYGROUND)
	cp web/playground/index.html $< $(BUILD)/grammar.html $(PLAYGROUND)
	cat LICENSE $(addsuffix /LICENSE,$(wildcard $(BUNDLED:%=node_modules/%))) >$(PLAYGROUND)/licences.txt

check-wasm: web $(PROGRAM)
	@$(PYTHON) scripts/tally $(call checks_on,node,web/bin/sheen.js) 'web/tests/check-package $(PROGRAM)'

check-browser: web playground $(PROGRAM)
	@BUILD=$(BUILD) node --test --test-reporter=./web/tests/tally.js web/tests/playground.test.js
