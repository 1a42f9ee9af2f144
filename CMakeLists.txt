# Under Emscripten this builds the WebAssembly modules; with a native compiler, the core's sanitized tests.
cmake_minimum_required(VERSION 3.25)
project(aucalc LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(AUCALC_TOOLCHAIN "$ENV{AUCALC_TOOLCHAIN}" CACHE PATH "The prefix that holds Boost, Eigen and GoogleTest")
set(AUCALC_CCACHE "$ENV{EM_COMPILER_WRAPPER}" CACHE FILEPATH "The compiler cache, which Emscripten calls by itself")

# The prefix also holds native headers, which must stay out of Emscripten's sight.
set(libraries "${CMAKE_BINARY_DIR}/libraries")
file(MAKE_DIRECTORY "${libraries}")
file(CREATE_LINK "${AUCALC_TOOLCHAIN}/include/boost" "${libraries}/boost" SYMBOLIC)
file(CREATE_LINK "${AUCALC_TOOLCHAIN}/include/eigen3/Eigen" "${libraries}/Eigen" SYMBOLIC)

# Without fused multiply-add, every platform rounds as WebAssembly does.
add_compile_options(-Wall -Wextra -Wshadow -Werror -ffp-contract=off)
if(EMSCRIPTEN)
  # Eigen reaches WebAssembly's SIMD through the SSE2 intrinsics. These macros are what -msse2 stands for, in a form
  # that clang-tidy also takes.
  add_compile_options(-flto -DNDEBUG -msimd128 -D__SSE__ -D__SSE2__ -fwasm-exceptions)
  add_link_options(-flto -msimd128 -fwasm-exceptions -Wno-version-check)
else()
  set(CMAKE_CXX_COMPILER_LAUNCHER "${AUCALC_CCACHE}")
  add_compile_options(-O1 -gline-tables-only -fdebug-compilation-dir=. -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include_directories(core/include)
include_directories(SYSTEM "${libraries}")
# Boost returns the limit (a quantile at 1 is infinite) rather than throwing, which also keeps iostreams out of the module.
add_compile_definitions(
  BOOST_MATH_PROMOTE_DOUBLE_POLICY=false
  BOOST_MATH_DOMAIN_ERROR_POLICY=ignore_error
  BOOST_MATH_POLE_ERROR_POLICY=ignore_error
  BOOST_MATH_OVERFLOW_ERROR_POLICY=ignore_error
  BOOST_MATH_ROUNDING_ERROR_POLICY=ignore_error
  BOOST_MATH_EVALUATION_ERROR_POLICY=ignore_error
  EIGEN_NO_IO)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/src/*.cpp)
add_library(core STATIC ${core_sources})

if(EMSCRIPTEN)
  # The heavy module has the functions for data, compiled for speed. The light one has the views of published figures,
  # compiled for size, since the page's first chart waits for it.
  target_compile_options(core PRIVATE -O2)
  # These spend no time in a loop over rows or replicates, so they are compiled for size.
  set(cold_sources ${core_sources})
  list(FILTER cold_sources INCLUDE REGEX "/core/src/(views/)?[a-z_]+\\.cpp$|verdicts|/(areas|assessment|cohort_models|fitting|hazards_family|inference|spline_shape|study_design)\\.cpp$")
  list(FILTER cold_sources EXCLUDE REGEX "/(cholesky|operating_point|probability)\\.cpp$")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  list(FILTER core_sources EXCLUDE REGEX "/core/src/(data|models)/")
  add_library(light_core STATIC ${core_sources})
  target_compile_options(light_core PRIVATE -Oz)

  foreach(module heavy light)
    add_executable(${module} wasm/bindings/module.cpp)
    target_compile_options(${module} PRIVATE -Oz)
    target_link_options(${module} PRIVATE
      --no-entry -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sFILESYSTEM=0
      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
  endforeach()
  target_link_libraries(heavy PRIVATE core embind -O2)
  target_compile_definitions(heavy PRIVATE AUCALC_HEAVY)
  # Linking with -Oz would take another log and pow, and a 2x2 table would differ between the modules in the last bit.
  target_link_libraries(light PRIVATE light_core embind -Os -sMALLOC=emmalloc)
  target_compile_definitions(light PRIVATE AUCALC_LIGHT)

  add_executable(declarations wasm/bindings/declarations.cpp)
  target_compile_options(declarations PRIVATE -Oz)
  target_link_libraries(declarations PRIVATE core)
  target_link_options(declarations PRIVATE -O1 -sSINGLE_FILE -sFILESYSTEM=0)
  set_target_properties(declarations PROPERTIES SUFFIX .cjs)
  add_custom_command(TARGET declarations POST_BUILD COMMAND declarations > declarations.jsonl)
else()
  find_package(GTest CONFIG REQUIRED PATHS "${AUCALC_TOOLCHAIN}" NO_DEFAULT_PATH)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
  target_compile_options(core_tests PRIVATE -Wno-missing-designated-field-initializers)
  enable_testing()
  include(GoogleTest)
  gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)
endif()
