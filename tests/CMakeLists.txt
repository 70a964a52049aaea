file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE exreg_core)
# Test code is mostly assertion macros, which are slow to optimise and gain nothing from it.
target_compile_options(core_tests PRIVATE -O1)
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_USE_STD_HEADERS)
# doctest includes <ciso646>, which newer standard libraries warn about.
target_compile_options(core_tests PRIVATE -Wno-cpp)
if(EMSCRIPTEN)
  # The package is "type": "module", and Emscripten's test runner is CommonJS.
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
endif()
add_test(NAME core COMMAND core_tests)

if(NOT EMSCRIPTEN)
  add_executable(native_learn EXCLUDE_FROM_ALL bench/native_learn.cpp)
  target_link_libraries(native_learn PRIVATE exreg_core)
endif()

if(EXREG_SANITIZERS MATCHES fuzzer)
  # Only what the readers need, so that nobody waits for the learners to compile.
  set(reader_sources ${core_sources})
  list(FILTER reader_sources EXCLUDE REGEX "/core/(learn|lab)/")
  add_library(exreg_readers STATIC ${reader_sources})
  target_include_directories(exreg_readers PUBLIC ${PROJECT_SOURCE_DIR})
  target_include_directories(exreg_readers SYSTEM PUBLIC ${EXREG_HEADERS})
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source ${fuzzers})
    cmake_path(GET source STEM reader)
    add_executable(fuzz_${reader} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(fuzz_${reader} PRIVATE exreg_readers)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
