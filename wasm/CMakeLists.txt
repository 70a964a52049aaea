# The package's module is built for speed. The site's must also be quick to download, so there fewer
# files are, and scripts/split.js cuts it in two.
option(EXREG_SITE "Build the module for the site" OFF)

# Source files by how much of a run is spent in them. All others are optimised for size.
set(hottest "/(word_table|oracle|denotations|chart|match|term|condition|lazy_dfa|bank|splits|cover|rules|products|validity|working_sets|production_table|set_table|table_parser|frames)\\.cpp")
set(hot "/core/(words|learn/literal)/|/(recogniser|set|search|generate|enumerate|sample|proposals|universe|gaps)\\.cpp")
set(warm "/core/(learn|lab/run)/|/(grammar|sets)/[a-z_]+\\.cpp|/synthesis|/expression\\.cpp")
if(EXREG_SITE)
  set(fast ${hottest})
  set(fast_options -O3)
else()
  set(fast "${hottest}|${hot}|${warm}")
  set(fast_options -O3 -flto)
endif()

foreach(source ${core_sources})
  if(source MATCHES ${fast})
    set(options ${fast_options})
  elseif(source MATCHES ${hot})
    set(options -Os)
  else()
    set(options -Oz)
  endif()
  set_source_files_properties(${source} TARGET_DIRECTORY exreg_core PROPERTIES COMPILE_OPTIONS "${options}")
endforeach()

file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_library(exreg_bindings OBJECT ${binding_sources})
target_link_libraries(exreg_bindings PUBLIC exreg_core)
target_compile_options(exreg_bindings PRIVATE -Oz)

# Links the module into `folder`, as the target exreg_`folder`.
function(add_module folder)
  set(target exreg_${folder})
  # The linker keeps the first copy of each template, so the fast ones come first.
  add_executable(${target} $<FILTER:$<TARGET_OBJECTS:exreg_core>,INCLUDE,${fast}>
                           $<TARGET_OBJECTS:exreg_bindings>)
  target_link_libraries(${target} PRIVATE exreg_core embind)
  target_link_options(${target} PRIVATE ${ARGN}
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary,instantiateWasm
    # TextDecoder would drop a U+FEFF at the start of a string.
    -sTEXTDECODER=0)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME exreg RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

if(EXREG_SITE)
  # The module is split by function, so one that is seldom needed must not be inlined into its one
  # caller. Sorted by name, the instances of a template lie together and compress better.
  set(passes --one-caller-inline-max-function-size=20,--reorder-functions-by-name,--strip-debug)
  add_module(optimised -O2 --profiling-funcs -sBINARYEN_EXTRA_PASSES=${passes})
else()
  add_module(optimised -O2)
endif()
# For development: no optimiser at link time.
add_module(quick -O1 --profiling-funcs)
