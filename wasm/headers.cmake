# Fetches the header libraries, in the versions of environment.yml, for a toolchain that lacks them.
include(FetchContent)

function(fetch_headers name repository tag folder)
  # A source folder that does not exist keeps the library's own CMake project out of ours.
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       GIT_SHALLOW TRUE GIT_SUBMODULES "" SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(${name})
  set(EXREG_HEADERS ${EXREG_HEADERS} ${${name}_SOURCE_DIR}/${folder} PARENT_SCOPE)
endfunction()

fetch_headers(doctest doctest/doctest v2.4.12 .)
fetch_headers(unordered_dense martinus/unordered_dense v4.8.1 include)
fetch_headers(utfcpp nemtrif/utfcpp v4.0.8 source)
