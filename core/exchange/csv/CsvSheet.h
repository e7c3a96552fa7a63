#pragma once

#include "core/codec/Csv.h"
#include "core/model/ConstValueRef.h"

// The layout of a project as spreadsheets. It follows from the field descriptions, and export and import both use it.
namespace tiltyard::exchange {

/// The members and alternatives that lead from one value down to another. An optional adds no step.
using FieldPath = std::vector<const Field*>;

struct SheetColumn {
    std::string header;
    FieldPath fieldPath; ///< From the row's value. Empty if that is itself a number, text or vector.
    /// Of the value at `fieldPath`. A list is JSON in one cell, and a one-of is its key.
    const Type* type = nullptr;
    int axis = -1; ///< Of a vector.
};

/// A list of named items that the rows of a sheet belong to, and so has a column of its own.
struct SheetOwner {
    std::string header;  ///< Such as `weapon`.
    FieldPath fieldPath; ///< From the project, or from the owner before it.
};

struct CsvSheet {
    std::string name; ///< Such as `weapons_bones`.
    std::vector<SheetOwner> owners;
    FieldPath fieldPath; ///< From the last owner, or the project, to the list. Or to a record, which is one row.
    bool isList = true;
    const Type* row = nullptr;
    std::vector<SheetColumn> columns;

    /// Whether its rows have names, which are then its first column.
    bool named() const;
};

/// Each comes after the sheet of its owners.
const std::vector<CsvSheet>& allSheets();

/// The value at the end of `fieldPath`. Nothing if an optional along it is empty, or a one-of holds another
/// alternative.
std::optional<ConstValueRef> resolveFieldPath(ConstValueRef from, std::span<const Field* const> fieldPath);

/// A cell for each of the sheet's columns.
codec::CsvRow cellsOf(const CsvSheet& sheet, const ConstValueRef& row);

} // namespace tiltyard::exchange
