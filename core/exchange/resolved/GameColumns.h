#pragma once

#include "core/exchange/resolved/GameTables.h"
#include "core/model/ConstValueRef.h"

// Turns a record's field descriptions into the columns of a game table, and a record into its row.
namespace tiltyard::exchange {

struct RowLayout {
    std::vector<std::string_view> excluded;

    /// Empty for the cell tables and the weapons, which leave out what move sets add. Otherwise it starts the names of
    /// the row's inner lists, and an optional that is no number gets a flag that says whether it is there.
    std::string moveSetPrefix;

    /// A record inside a record, such as a grip, gives its own fields.
    std::vector<GameColumn> columnsOf(const Type& type, ReferenceKind ownName = ReferenceKind::Nothing) const;

    /// In the order of `columnsOf`.
    void addValues(codec::Json::Array& row, const ConstValueRef& record) const;

    /// `first` are the values of the columns that come before the record's.
    void addRow(GameTable& table, std::string label, codec::Json::Array first, const ConstValueRef& record) const;
};

GameColumn modelFileColumn();

GameTable emptyTable(const char* key, const char* typeName, const char* help, std::vector<GameColumn> members);

} // namespace tiltyard::exchange
