cmake_minimum_required(VERSION 3.25)
project(exreg CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(EXREG_HEADERS "" CACHE PATH "Folder that holds the ankerl, doctest and utf8 headers")
set(EXREG_SANITIZERS "" CACHE STRING "Value for -fsanitize, such as address,undefined")
if(NOT EXREG_HEADERS)
  include(wasm/headers.cmake)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sWASM_BIGINT -sASSERTIONS=0)
  # The stack lies below the data, so that an overflow traps instead of overwriting it.
  add_link_options(-sSTACK_SIZE=4MB -Wl,--stack-first)
endif()
if(EXREG_SANITIZERS)
  add_compile_options(-fsanitize=${EXREG_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${EXREG_SANITIZERS})
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(exreg_core STATIC ${core_sources})
target_include_directories(exreg_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(exreg_core SYSTEM PUBLIC ${EXREG_HEADERS})

if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()

enable_testing()
add_subdirectory(tests)
