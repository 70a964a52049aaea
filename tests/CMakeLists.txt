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
