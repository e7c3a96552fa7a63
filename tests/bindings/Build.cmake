# It needs only Node.js. `./dev bindings` runs the bindings themselves.
add_test(NAME bindings.MatchTheHeader COMMAND sh -c "command -v node >/dev/null || exit 77; exec node \"$0\" --check"
    ${PROJECT_SOURCE_DIR}/core/runtime/generator/generate.mjs)
set_tests_properties(bindings.MatchTheHeader PROPERTIES LABELS plain SKIP_RETURN_CODE 77)
