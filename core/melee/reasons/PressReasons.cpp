#include "core/melee/reasons/PressReasons.h"

#include <cmath>

namespace tiltyard::melee {
namespace {

Text unmetConditionText(LinkCondition condition) {
    switch (condition) {
    case LinkCondition::Blocked:
        return TY_TEXT("Melee", "%1 follows only a block");
    case LinkCondition::Parry:
        return TY_TEXT("Melee", "%1 follows only a parry");
    case LinkCondition::Hit:
        break;
    }
    return TY_TEXT("Melee", "%1 follows only a hit");
}

} // namespace

Message explainPress(const PressResult& result, double framesPerSecond) {
    using Kind = PressResult::Kind;
    const int frames = std::max(1, static_cast<int>(std::lround(result.amount * framesPerSecond)));
    switch (result.kind) {
    case Kind::Started:
        return say(TY_TEXT("Melee", "%1"), result.name);
    case Kind::NoMove:
        return say(TY_TEXT("Melee", "no move in this cell"));
    case Kind::BeforeFree:
        return say(TY_PLURAL("Melee", "%n frame(s) before the fighter was free").of(frames));
    case Kind::BeforeLink:
        return say(TY_PLURAL("Melee", "%n frame(s) before the link to %1 opened").of(frames), result.name);
    case Kind::AfterLink:
        return say(TY_PLURAL("Melee", "%n frame(s) after the link to %1 closed").of(frames), result.name);
    case Kind::NeedsContact:
        return say(unmetConditionText(result.condition), result.name);
    case Kind::NeedsMovement:
        return say(TY_TEXT("Melee", "%1 needs the movement %2"), result.name, labelOf(result.movement));
    case Kind::CannotPay:
        return say(TY_TEXT("Melee", "needs %1 %2, had %3"), result.amount, result.name,
                   Number{std::floor(result.available * 10) / 10, 1});
    case Kind::Replaced:
        break;
    }
    return say(TY_TEXT("Melee", "replaced by a later press"));
}

} // namespace tiltyard::melee
