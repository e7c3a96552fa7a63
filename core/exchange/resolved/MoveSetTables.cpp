#include "core/exchange/resolved/MoveSetTables.h"

#include "core/exchange/resolved/GameColumns.h"

#include <algorithm>
#include <functional>

namespace tiltyard::exchange {
namespace {

struct TableName {
    const char* key;
    const char* typeName;
    const char* help;
};

template <class Item>
GameTable tableOfItems(const TableName& name, const char* prefix, ReferenceKind ownName, const Items<Item>& items) {
    const RowLayout layout{.moveSetPrefix = prefix};
    GameTable table = emptyTable(name.key, name.typeName, name.help, layout.columnsOf(Item::type(), ownName));
    for (const Item& item : items) {
        layout.addRow(table, item.name, {}, ConstValueRef(item));
    }
    return table;
}

/// A row for each record in a list of each owner, after a column with the owner's name.
template <class Record, class Owner, class RecordsOf>
GameTable tableOfParts(const TableName& name, GameColumn ownerColumn, const Items<Owner>& owners,
                       const RecordsOf& recordsOf) {
    const RowLayout layout{.moveSetPrefix = "part"};
    std::vector<GameColumn> columns{std::move(ownerColumn)};
    std::ranges::move(layout.columnsOf(Record::type()), std::back_inserter(columns));
    GameTable table = emptyTable(name.key, name.typeName, name.help, std::move(columns));
    for (const Owner& owner : owners) {
        int number = 0;
        for (const Record& record : std::invoke(recordsOf, owner)) {
            layout.addRow(table, owner.name + '_' + std::to_string(++number), {owner.name}, ConstValueRef(record));
        }
    }
    return table;
}

GameColumn nameColumn(const char* key, const char* help, ReferenceKind refersTo) {
    return {key, ColumnKind::Text, help, Unit::None, refersTo};
}

GameTable unarmedTables(const Items<Character>& characters) {
    GameTable table = emptyTable("unarmedTables", "UnarmedTable", "The table of a character whose hands are empty.",
                                 {nameColumn("character", "The character.", ReferenceKind::Character),
                                  nameColumn("table", "Its table.", ReferenceKind::AttackTable)});
    for (const Character& character : characters) {
        if (!character.table.empty()) {
            table.rows.emplace_back(codec::Json::Array{character.name, character.table});
            table.labels.push_back(character.name);
        }
    }
    return table;
}

} // namespace

std::vector<GameTable> moveSetTables(const Project& project, const WindowsByAttack& windows) {
    Items<Attack> attacks;
    for (const Attack& attack : project.attacks) {
        attacks.add(attack).windows = windows.at(attack.name);
    }
    const GameColumn ofTable = nameColumn("table", "The table that the rule is in.", ReferenceKind::AttackTable);
    constexpr const char* ruleHelp =
        "Of the rules that match, the one that names the most wins, and on a tie the earlier.";
    return {
        tableOfItems({"stances", "Stance", "Scales every move's speed and damage."}, "stance", ReferenceKind::Stance,
                     project.stances),
        tableOfParts<AttackRule>({"moveRules", "MoveRule", ruleHelp}, ofTable, project.tables, &AttackTable::attacks),
        tableOfParts<GuardRule>({"guardRules", "GuardRule", ruleHelp}, ofTable, project.tables, &AttackTable::guards),
        tableOfItems({"moves", "Move", "An attack with all its windows, links and costs. Times are clip times."},
                     "move", ReferenceKind::Attack, attacks),
        tableOfItems({"guardMoves", "GuardMove", "A guard with its arc and costs."}, "guard", ReferenceKind::Guard,
                     project.guards),
        tableOfItems({"meters", "Meter", "A quantity that every fighter has."}, "meter", ReferenceKind::Meter,
                     project.meters),
        tableOfItems({"reactions", "Reaction", "The move that a hit makes its target play."}, "reaction",
                     ReferenceKind::Nothing, project.reactions),
        tableOfParts<Trace>({"traceScales", "TraceScale", "A weapon's trace with its damage scale."},
                            nameColumn("weapon", "The weapon.", ReferenceKind::Weapon), project.weapons, tracesOf),
        unarmedTables(project.characters),
    };
}

} // namespace tiltyard::exchange
