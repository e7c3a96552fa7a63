#pragma once

#include "core/codec/Csv.h"
#include "core/model/View.h"

// How a project lies in spreadsheets. It follows from the field descriptions, and export and import both go by it.
namespace tiltyard {

/// The members and alternatives that lead from one value down to another. An optional adds no step.
using FieldTrail = std::vector<const Field*>;

struct SheetColumn {
    std::string header;
    FieldTrail trail;           ///< From the row's value. Empty if that is itself a number, text or vector.
    const Type* type = nullptr; ///< Of what the trail leads to. A list is JSON in one cell, and a one-of is its key.
    int axis = -1;              ///< Of a vector.
};

/// A list of named items that the rows of a sheet belong to, and so has a column of its own.
struct SheetOwner {
    std::string header; ///< Such as `weapon`.
    FieldTrail trail;   ///< From the project, or from the owner before it.
};

struct CsvSheet {
    std::string name; ///< Such as `weapons_bones`.
    std::vector<SheetOwner> owners;
    FieldTrail trail; ///< From the last owner, or the project, to the list. Or to a record, which is one row.
    bool isList = true;
    const Type* row = nullptr;
    std::vector<SheetColumn> columns;

    /// Whether its rows have names, which are then its first column.
    bool named() const;
};

/// Each comes after the sheet of its owners.
const std::vector<CsvSheet>& allSheets();

/// The value at the end of `trail`. Nothing if an optional on the way is left out, or a one-of holds another.
std::optional<View> follow(View from, std::span<const Field* const> trail);

/// A cell for each of the sheet's columns.
CsvRow cellsOf(const CsvSheet& sheet, const View& row);

} // namespace tiltyard
