#include "core/exchange/resolved/GameTables.h"

#include "core/codec/ProjectJson.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/resolved/ResolvedTables.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

using Keys = std::vector<std::string_view>;

/// The cell tables and the weapons keep the columns that they were released with. Move sets have tables of their own.
bool isMoveSetField(const Type& record, const Field& field) {
    const auto isAmong = [&](const Type& type, const Keys& keys) {
        return &record == &type && std::ranges::count(keys, field.key) > 0;
    };
    return isAmong(Attack::type(), {"links", "charge", "costs", "drains", "hitStop", "strength", "breaksGuard"}) ||
           isAmong(HitWindow::type(), {"kind", "damageScale", "hitbox", "arc", "stun", "name"}) ||
           isAmong(Guard::type(), {"arc", "chipDamage", "costs", "breakStun"}) ||
           isAmong(AttackRule::type(), {"button"}) || isAmong(Trace::type(), {"damageScale"});
}

GameColumn gameColumnOf(const Field& field, ReferenceKind ownName);

/// A record inside a record, such as a grip, gives its own fields.
std::vector<GameColumn> gameColumnsOf(const Type& type, const Keys& excluded, ReferenceKind ownName) {
    std::vector<GameColumn> columns;
    for (const Field& field : type.fields) {
        if (field.key == "note" || isMoveSetField(type, field) || std::ranges::count(excluded, field.key) > 0) {
            continue;
        }
        if (field.type->kind != Kind::Record) {
            columns.push_back(gameColumnOf(field, ownName));
            continue;
        }
        for (GameColumn& inner : gameColumnsOf(*field.type, {}, ownName)) {
            inner.key = std::string(field.key) + pascalCase(inner.key);
            columns.push_back(std::move(inner));
        }
    }
    return columns;
}

GameColumn gameColumnOf(const Field& field, ReferenceKind ownName) {
    const bool optional = field.type->kind == Kind::Optional;
    const Type& type = optional ? *field.type->element : *field.type;
    GameColumn column{std::string(field.key), ColumnKind::Number, field.help.source, field.unit};
    if (type.kind == Kind::Flag || type.kind == Kind::Integer) {
        column.kind = type.kind == Kind::Flag ? ColumnKind::Flag : ColumnKind::Integer;
    } else if (type.kind == Kind::String) {
        column.kind = ColumnKind::Text;
        column.refersTo = field.referenceKind == ReferenceKind::OwnName ? ownName : field.referenceKind;
    } else if (type.kind == Kind::Choice) {
        column.kind = ColumnKind::Enum;
        column.typeName = pascalCase(field.key);
        column.choices = type.choices;
    } else if (type.kind == Kind::Vector3) {
        column.kind = field.unit == Unit::Degrees ? ColumnKind::Rotation : ColumnKind::Vector;
    } else if (type.kind == Kind::List) {
        column.kind = ColumnKind::Rows;
        column.typeName = type.element->name;
        column.members = gameColumnsOf(*type.element, {}, ReferenceKind::Bone);
    } else if (optional) {
        column.help += " Here -1 stands for left out.";
    }
    return column;
}

/// In the order of `gameColumnsOf`.
void addGameValues(codec::Json::Array& row, const ConstValueRef& record, const Keys& excluded) {
    for (const Field& field : record.type().fields) {
        if (field.key == "note" || isMoveSetField(record.type(), field) ||
            std::ranges::count(excluded, field.key) > 0) {
            continue;
        }
        const ConstValueRef member = record.member(field);
        const ConstValueRef value = member.kind() == Kind::Optional && member.count() > 0 ? member.at(0) : member;
        if (value.kind() == Kind::Record) {
            addGameValues(row, value, {});
        } else if (value.kind() == Kind::List) {
            codec::Json::Array rows;
            for (std::size_t i = 0; i < value.count(); ++i) {
                codec::Json::Array inner;
                addGameValues(inner, value.at(i), {});
                rows.emplace_back(std::move(inner));
            }
            row.emplace_back(std::move(rows));
        } else {
            row.push_back(value.kind() == Kind::Optional ? codec::Json(-1) : codec::jsonOf(value));
        }
    }
}

GameTable emptyTable(const char* key, const char* typeName, const char* help, std::vector<GameColumn> members) {
    return {{.key = key, .kind = ColumnKind::Rows, .help = help, .typeName = typeName, .members = std::move(members)}};
}

void addRow(GameTable& table, std::string label, codec::Json::Array first, const ConstValueRef& rest,
            const Keys& excluded) {
    addGameValues(first, rest, excluded);
    table.rows.emplace_back(std::move(first));
    table.labels.push_back(std::move(label));
}

GameTable settingsTable(const Settings& settings) {
    const Keys excluded{"tickRate",          "splashRule",  "flightRule", "meleeRule", "unreal2UnitsPerMetre",
                        "doomUnitsPerMetre", "godotVersion"};
    GameTable table = emptyTable("settings", "Settings", "The rules that hold for every fight.",
                                 gameColumnsOf(Settings::type(), excluded, ReferenceKind::Nothing));
    addRow(table, "Settings", {}, ConstValueRef(settings), excluded);
    return table;
}

GameTable weaponTable(const Items<Weapon>& weapons) {
    const Keys excluded{"source", "node", "flipGrip", "strikingPart", "coverageTolerance"};
    GameTable table = emptyTable("weapons", "Weapon", "A bone lies at socket * grip * (scale * position).",
                                 gameColumnsOf(Weapon::type(), excluded, ReferenceKind::Weapon));
    for (Weapon weapon : weapons) {
        weapon.traces = tracesOf(weapon);
        addRow(table, weapon.name, {}, ConstValueRef(weapon), excluded);
    }
    return table;
}

GameTable flyerTable(const Items<FlyerType>& flyers) {
    const Keys excluded{"source", "scale"};
    GameTable table = emptyTable("flyers", "Flyer", "How a kind of flyer is sized and steers.",
                                 gameColumnsOf(FlyerType::type(), excluded, ReferenceKind::FlyerType));
    for (const FlyerType& flyer : flyers) {
        addRow(table, flyer.name, {}, ConstValueRef(flyer), excluded);
    }
    return table;
}

/// The columns that say which cell a row is, and then those of what is in it.
std::vector<GameColumn> cellColumns(const Type& rule, const Type& content, const Keys& excluded) {
    std::vector<GameColumn> columns{{"table", ColumnKind::Text, {}, Unit::None, ReferenceKind::AttackTable}};
    std::ranges::move(gameColumnsOf(rule, {}, ReferenceKind::Nothing), std::back_inserter(columns));
    for (GameColumn& column : columns) {
        column.help = &column == &columns.back() ? "Empty in an empty cell." : "The cell's " + column.key + '.';
    }
    std::ranges::move(gameColumnsOf(content, excluded, ReferenceKind::Nothing), std::back_inserter(columns));
    return columns;
}

GameTable attackCellTable(const std::vector<ResolvedTable>& resolved) {
    const Keys excluded{"name"};
    GameTable table = emptyTable("attackCells", "AttackCell", "What the attack button does in one cell of one table.",
                                 cellColumns(AttackRule::type(), Attack::type(), excluded));
    std::vector<GameColumn>& columns = table.column.members;
    *std::ranges::find(columns, "rate", &GameColumn::key) = {"playRate", ColumnKind::Number,
                                                             "The clip's speed, with the stance's rate."};
    std::ranges::find(columns, "damageScale", &GameColumn::key)->help = "Multiplies damage, with the stance's scale.";
    for (const ResolvedTable& each : resolved) {
        for (const AttackCellRow& row : each.attacks) {
            Attack attack = row.attack ? *row.attack : Attack();
            attack.rate = row.playRate;
            attack.damageScale = row.damageScale;
            attack.windows = row.windows;
            const std::string physics(keyOf(row.cell.physics));
            const std::string movement(keyOf(row.cell.movement));
            addRow(table, each.name + '_' + row.cell.stance + '_' + physics + '_' + movement,
                   {each.name, row.cell.stance, physics, movement, attack.name}, ConstValueRef(attack), excluded);
        }
    }
    return table;
}

GameTable guardCellTable(const std::vector<ResolvedTable>& resolved) {
    const Keys excluded{"name"};
    GameTable table = emptyTable("guardCells", "GuardCell", "What the block button does in one cell of one table.",
                                 cellColumns(GuardRule::type(), Guard::type(), excluded));
    for (const ResolvedTable& each : resolved) {
        for (const GuardCellRow& row : each.guards) {
            const Guard guard = row.guard ? *row.guard : Guard();
            const std::string movement(keyOf(row.cell.movement));
            addRow(table, each.name + '_' + row.cell.stance + '_' + movement,
                   {each.name, row.cell.stance, movement, guard.name}, ConstValueRef(guard), excluded);
        }
    }
    return table;
}

void collectTypes(const GameColumn& column, ColumnKind kind, std::vector<const GameColumn*>& types) {
    for (const GameColumn& member : column.members) {
        collectTypes(member, kind, types);
    }
    if (column.kind == kind && std::ranges::count(types, column.typeName, &GameColumn::typeName) == 0) {
        types.push_back(&column);
    }
}

} // namespace

std::vector<GameTable> gameTables(const Project& project, const ModelSet& models, std::vector<Message>& notes) {
    const std::vector<ResolvedTable> resolved = resolveTables(project, models, notes);
    return {settingsTable(project.settings), weaponTable(project.weapons), attackCellTable(resolved),
            guardCellTable(resolved), flyerTable(project.flyers)};
}

std::vector<const GameColumn*> typesIn(const std::vector<GameTable>& tables, ColumnKind kind) {
    std::vector<const GameColumn*> types;
    for (const GameTable& table : tables) {
        collectTypes(table.column, kind, types);
    }
    return types;
}

Vec3 vectorIn(const codec::Json& value) {
    const codec::Json::Array& parts = *value.array();
    return {*parts[0].number(), *parts[1].number(), *parts[2].number()};
}

double unitFactor(Unit unit, double unitsPerMetre) {
    const bool hasLength =
        unit == Unit::Metres || unit == Unit::MetresPerSecond || unit == Unit::MetresPerSecondSquared;
    return hasLength ? unitsPerMetre : 1;
}

} // namespace tiltyard::exchange
