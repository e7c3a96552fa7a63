#include "tests/support/RandomProject.h"

#include "core/geometry/Random.h"
#include "core/model/ValueRef.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::test {
namespace {

double randomNumberIn(const Range& range, Random& random) {
    const double value = random.between(std::max(range.min, -2000.0), std::min(range.max, 2000.0));
    const double typed = std::round(value * 1000) / 1000;
    return random.chance(0.5) && range.contains(typed) ? typed : value;
}

void fillAtRandom(const ValueRef& value, Random& random) {
    const auto number = [&] { return randomNumberIn(value.field()->range, random); };
    switch (value.kind()) {
    case Kind::Flag:
        value.flag() = random.chance(0.5);
        break;
    case Kind::Integer:
        value.integer() = static_cast<int>(std::ceil(number()));
        break;
    case Kind::Number:
        value.number() = number();
        break;
    case Kind::String:
        value.string() = random.chance(0.2) ? "" : awkwardNames()[random.below(awkwardNames().size())];
        break;
    case Kind::Choice:
        value.select(random.below(value.type().choices.size()));
        break;
    case Kind::Vector2:
        value.vector2() = {number(), number()};
        break;
    case Kind::Vector3:
        value.vector3() = {number(), number(), number()};
        break;
    case Kind::Optional:
        fillAtRandom(value.getOrCreate(), random);
        break;
    case Kind::List:
        for (std::size_t count = random.below(4), name = random.below(100); count > 0; --count) {
            const ValueRef element = value.append();
            fillAtRandom(element, random);
            if (const auto& fields = element.type().fields;
                !fields.empty() && fields[0].referenceKind == ReferenceKind::OwnName) {
                element.member(fields[0]).string() = awkwardNames()[name++ % awkwardNames().size()];
            }
        }
        break;
    case Kind::Record:
        for (const Field& field : value.type().fields) {
            if (random.chance(0.7)) {
                fillAtRandom(value.member(field), random);
            }
        }
        break;
    case Kind::OneOf:
        value.select(random.below(value.type().fields.size()));
        fillAtRandom(value.activeAlternative(), random);
        break;
    }
}

} // namespace

const std::vector<std::string>& awkwardNames() {
    static const std::vector<std::string> names{
        "a b",    "a_b",           "a-b", "say \"hi\"", "one,two;three", "two\nlines", "tab\there", "Épée größe",
        "剣 🗡",  "=1+1",          "+x",  "@SUM(A1)",   "'=quoted",      "'",          " padded ",  "../../out",
        "/etc/x", "back\\slash\\", "con", "None",       "*/ } )",        "End Actor",  "12",        "TRUE",
        "$tag"};
    return names;
}

Project randomProject(std::uint64_t seed) {
    Random random(seed);
    Project project;
    fillAtRandom(ValueRef(project), random);
    return project;
}

} // namespace tiltyard::test
