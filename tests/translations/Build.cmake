tiltyard_tests(translations KIND plain)
target_compile_definitions(test_translations PRIVATE TILTYARD_TEXTS_IN_CODE="${PROJECT_BINARY_DIR}/translations/in-code.ts")
set_tests_properties(translations.TranslationTest PROPERTIES FIXTURES_REQUIRED texts-in-code)
