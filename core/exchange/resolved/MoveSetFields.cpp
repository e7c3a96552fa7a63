#include "core/exchange/resolved/MoveSetFields.h"

#include "core/model/Cells.h"
#include "core/model/ConstValueRef.h"

#include <algorithm>
#include <array>

namespace tiltyard::exchange {

bool isMoveSetField(const Type& record, const Field& field) {
    const auto isAmong = [&](const Type& type, std::initializer_list<std::string_view> keys) {
        return &record == &type && std::ranges::count(keys, field.key) > 0;
    };
    return isAmong(Attack::type(), {"links", "charge", "costs", "drains", "hitStop", "strength", "breaksGuard", "aim",
                                    "autoAim", "corrections"}) ||
           isAmong(HitWindow::type(), {"kind", "damageScale", "hitbox", "arc", "stun", "name"}) ||
           isAmong(Guard::type(), {"arc", "chipDamage", "costs", "breakStun"}) ||
           isAmong(AttackRule::type(), {"button"}) || isAmong(Trace::type(), {"damageScale"}) ||
           isAmong(Character::type(), {"table"}) || isAmong(Project::type(), {"meters", "reactions"});
}

bool usesMoveSets(const Project& project) {
    bool found = false;
    walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
        if (value.kind() == Kind::Record) {
            found = found || std::ranges::any_of(value.type().fields, [&](const Field& field) {
                        return isMoveSetField(value.type(), field) && value.member(field) != value.defaultOf(field);
                    });
        } else if (value.kind() == Kind::Choice && value.field()->key == "movement") {
            found = found || isDiagonal(static_cast<Movement>(value.index()));
        }
        return path.size() == 0 || std::ranges::count(std::array<std::string_view, 5>{"characters", "weapons",
                                                                                      "attacks", "guards", "tables"},
                                                      path.key(0)) > 0;
    });
    return found;
}

} // namespace tiltyard::exchange
