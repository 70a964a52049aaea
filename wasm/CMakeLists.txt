# Two modules are linked from the same objects. The small one is all that a page downloads before it
# can learn. The full one adds the literal engines, the workbench and grading.

# Size matters as well as speed, so a source file is optimised by how much of a run is spent in it.
set(hottest "/(word_table|oracle|denotations|chart|match|term|condition|lazy_dfa|bank|splits|cover|rules|working_sets|production_table|set_table|table_parser|frames)\\.cpp")
set(warm "/core/(words|learn|grammar|target/sets)/|/core/expression/synthesis")
set(cold "/text/|/(typed_words|symbol_classes|examined|listing|too_large|counts)\\.cpp")
foreach(source ${core_sources})
  if(source MATCHES ${hottest})
    set(level -O3)
  elseif(source MATCHES ${warm} AND NOT source MATCHES ${cold})
    set(level -Os)
  else()
    set(level -Oz)
  endif()
  set_source_files_properties(${source} TARGET_DIRECTORY exreg_core PROPERTIES COMPILE_OPTIONS ${level})
endforeach()

file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
add_library(exreg_bindings OBJECT ${binding_sources} bindings/small/engines.cpp)
target_link_libraries(exreg_bindings PUBLIC exreg_core)
target_compile_options(exreg_bindings PRIVATE -Oz)

set(core $<TARGET_OBJECTS:exreg_core>)
set(bindings $<TARGET_OBJECTS:exreg_bindings>)

# `omitted` matches the bindings to leave out, and the linker drops the core that only they use.
function(add_module target file omitted)
  # The linker keeps the first copy of each template, so the fast ones come first.
  add_executable(${target} $<FILTER:${core},INCLUDE,${hottest}>
                           $<FILTER:${bindings},EXCLUDE,${omitted}>)
  target_link_libraries(${target} PRIVATE exreg_core embind)
  add_dependencies(${target} exreg_bindings)
  target_link_options(${target} PRIVATE ${ARGN}
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=wasmBinary
    # TextDecoder would drop a U+FEFF at the start of a string.
    -sTEXTDECODER=0)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM name)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

add_module(exreg_full optimised/exreg.js "/small/" -O2)
add_module(exreg_small optimised/exreg-small.js "/(workbench|closure|regular|members|exercises)\\.cpp" -Os)
add_custom_target(exreg_optimised DEPENDS exreg_full exreg_small)

# For development: no optimiser at link time, and the full module under both names.
add_module(exreg_quick quick/exreg.js "/small/" -O1 --profiling-funcs)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/quick/exreg-small.js "export { default } from './exreg.js';\n")
