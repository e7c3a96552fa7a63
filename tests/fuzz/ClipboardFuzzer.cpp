// Text that is pasted into the window, or typed into a number field.
#include "core/model/ConstValueRef.h"
#include "tests/fuzz/harness/Fixtures.h"
#include "tests/fuzz/harness/Fuzzing.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Clipboard.h"

#include <cmath>

namespace {

std::vector<tiltyard::Path> owners() {
    using tiltyard::Path;
    return {Path("weapons") / 0, Path("keyedClips") / 0, Path("attacks") / 0, Path("scenarios") / 0 / "actors" / 2};
}

} // namespace

std::vector<std::string> tiltyard::test::makeSeeds() {
    std::vector<std::string> seeds{"*=(1,5e2 + -3) / .25"};
    for (const Path& copied :
         {Path("solids") / 1, Path("volumes") / 0, Path("weapons") / 0 / "bones" / 1, Path("attacks") / 0,
          Path("attacks") / 0 / "windows" / 1, Path("keyedClips") / 0 / "keys" / 1,
          Path("scenarios") / 0 / "actors" / 0, Path("scenarios") / 0 / "actors" / 2 / "script" / 0}) {
        seeds.push_back(document::clipboardTextFor(everything(), {}, {copied}).toStdString());
    }
    seeds.emplace_back(
        R"({"format": "tiltyard", "version": 1, "meters": [{"name": "stamina"}], "stances": [{"name": "x"}]})");
    return seeds;
}

void tiltyard::test::fuzzOne(std::string_view input) {
    const QString text = QString::fromUtf8(input.data(), std::ssize(input));
    require(std::isfinite(controls::parseTypedNumber(text).value_or(0)));
    controls::parseTypedChange(text);
    Project project = everything();
    if (const auto added = document::pasteText(project, {}, text, owners())) {
        require(std::ranges::all_of(*added,
                                    [&](const Path& path) { return ConstValueRef(project).find(path).has_value(); }));
        requireRoundTrip(project);
    }
}
