#include "core/exchange/resolved/GameTables.h"

#include "core/exchange/models/WeaponModel.h"
#include "core/exchange/resolved/CharacterTables.h"
#include "core/exchange/resolved/GameColumns.h"
#include "core/exchange/resolved/MoveSetFields.h"
#include "core/exchange/resolved/MoveSetTables.h"
#include "core/exchange/resolved/ResolvedTables.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

GameTable settingsTable(const Settings& settings) {
    const RowLayout layout{{"tickRate", "splashRule", "flightRule", "meleeRule", "unreal2UnitsPerMetre",
                            "doomUnitsPerMetre", "godotVersion"}};
    GameTable table =
        emptyTable("settings", "Settings", "The rules that hold for every fight.", layout.columnsOf(Settings::type()));
    layout.addRow(table, "Settings", {}, ConstValueRef(settings));
    return table;
}

GameColumn boneSocketsColumn() {
    return emptyTable("boneSockets", "BoneSocket", "How to find each bone in the imported model.",
                      {{"bone", ColumnKind::Text, "The bone.", Unit::None, ReferenceKind::Bone},
                       {"node", ColumnKind::Text, "Its node, whose name no importer changes."},
                       {"socket", ColumnKind::Text, "The socket that Unreal makes of that node."}})
        .column;
}

codec::Json::Array boneSocketRows(const Weapon& weapon) {
    const NameMap sockets = boneSocketNames(weapon);
    codec::Json::Array rows;
    for (const Bone& bone : weapon.bones) {
        const std::string& socket = sockets.at(bone.name);
        rows.emplace_back(codec::Json::Array{bone.name, std::string(socketPrefix) + socket, socket});
    }
    return rows;
}

GameTable weaponTable(const Items<Weapon>& weapons, const EngineNaming& naming) {
    const RowLayout layout{{"source", "node", "flipGrip", "strikingPart", "coverageTolerance"}};
    GameTable table = emptyTable("weapons", "Weapon", "A bone lies at socket * grip * (scale * position).",
                                 layout.columnsOf(Weapon::type(), ReferenceKind::Weapon));
    table.column.members.push_back(modelFileColumn());
    if (naming.hasBoneSockets) {
        table.column.members.push_back(boneSocketsColumn());
    }
    const NameMap stems = fileStemsFor(namesOf(weapons));
    for (Weapon weapon : weapons) {
        weapon.traces = tracesOf(weapon);
        codec::Json::Array row;
        layout.addValues(row, ConstValueRef(weapon));
        row.emplace_back(stems.at(weapon.name) + naming.modelSuffix);
        if (naming.hasBoneSockets) {
            row.emplace_back(boneSocketRows(weapon));
        }
        table.rows.emplace_back(std::move(row));
        table.labels.push_back(weapon.name);
    }
    return table;
}

GameTable flyerTable(const Items<FlyerType>& flyers) {
    const RowLayout layout{{"source", "scale"}};
    GameTable table = emptyTable("flyers", "Flyer", "How a kind of flyer is sized and steers.",
                                 layout.columnsOf(FlyerType::type(), ReferenceKind::FlyerType));
    for (const FlyerType& flyer : flyers) {
        layout.addRow(table, flyer.name, {}, ConstValueRef(flyer));
    }
    return table;
}

/// The columns that say which cell a row is, and then those of what is in it.
std::vector<GameColumn> cellColumns(const Type& rule, const Type& content, const RowLayout& layout) {
    std::vector<GameColumn> columns{{"table", ColumnKind::Text, {}, Unit::None, ReferenceKind::AttackTable}};
    std::ranges::move(RowLayout().columnsOf(rule), std::back_inserter(columns));
    for (GameColumn& column : columns) {
        column.help = &column == &columns.back() ? "Empty in an empty cell." : "The cell's " + column.key + '.';
    }
    std::ranges::move(layout.columnsOf(content), std::back_inserter(columns));
    return columns;
}

GameTable attackCellTable(const std::vector<ResolvedTable>& resolved) {
    const RowLayout layout{{"name"}};
    GameTable table = emptyTable("attackCells", "AttackCell", "What the attack button does in one cell of one table.",
                                 cellColumns(AttackRule::type(), Attack::type(), layout));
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
            layout.addRow(table, each.name + '_' + row.cell.stance + '_' + physics + '_' + movement,
                          {each.name, row.cell.stance, physics, movement, attack.name}, ConstValueRef(attack));
        }
    }
    return table;
}

GameTable guardCellTable(const std::vector<ResolvedTable>& resolved) {
    const RowLayout layout{{"name"}};
    GameTable table = emptyTable("guardCells", "GuardCell", "What the block button does in one cell of one table.",
                                 cellColumns(GuardRule::type(), Guard::type(), layout));
    for (const ResolvedTable& each : resolved) {
        for (const GuardCellRow& row : each.guards) {
            const Guard guard = row.guard ? *row.guard : Guard();
            const std::string movement(keyOf(row.cell.movement));
            layout.addRow(table, each.name + '_' + row.cell.stance + '_' + movement,
                          {each.name, row.cell.stance, movement, guard.name}, ConstValueRef(guard));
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

std::vector<GameTable> gameTables(const Project& project, const ModelSet& models,
                                  std::span<const ExportedCharacter> characters, const EngineNaming& naming,
                                  std::vector<Message>& notes) {
    const WindowsByAttack windows = windowsByAttack(project, models, notes);
    const std::vector<ResolvedTable> resolved = resolveTables(project, windows);
    std::vector<GameTable> tables{settingsTable(project.settings), weaponTable(project.weapons, naming),
                                  attackCellTable(resolved), guardCellTable(resolved), flyerTable(project.flyers)};
    if (std::ranges::any_of(project.flyers, [](const FlyerType& flyer) { return !flyer.source.empty(); })) {
        notes.push_back(say(TY_TEXT("Export", "Left out: the models of flyer types.")));
    }
    if (usesMoveSets(project)) {
        std::ranges::move(moveSetTables(project, windows), std::back_inserter(tables));
    }
    tables.push_back(characterTable(characters, naming));
    tables.push_back(animationTable(characters, naming));
    return tables;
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
