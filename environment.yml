# The toolchain. `npm start` and `npm test` create it in the user's cache on first use.
channels:
  - conda-forge
dependencies:
  - emscripten=3.1.58
  - clang-tools=19
  - clang-format=19
  - cmake>=3.25,<4
  - ninja
  - ccache
  - doctest=2.4.12
  - unordered_dense=4.8.1
  - utfcpp=4.0.8
  - actionlint
