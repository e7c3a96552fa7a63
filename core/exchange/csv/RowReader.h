#pragma once

#include "core/exchange/NameIndex.h"
#include "core/exchange/csv/NumberParser.h"
#include "core/exchange/csv/SheetTable.h"
#include "core/model/ValueRef.h"

namespace tiltyard::exchange {

/// Puts the cells of a table's rows into values. A column that is absent leaves its field alone, and so does a blank
/// cell where the field cannot be empty.
class RowReader {
public:
    /// `names` is of `project`, which is the version before the import.
    RowReader(const SheetTable& table, const Project& project, NameIndexes& names);

    /// `target` is the value at `path`. A named item keeps its name. A new value must be given every required field.
    Status read(std::size_t row, const ValueRef& target, const Path& path, bool isNew);

private:
    using Columns = std::span<const SheetColumn>;

    std::optional<std::size_t> indexOf(const SheetColumn& column) const;
    const std::string* cellOf(const SheetColumn& column) const;
    const SheetColumn* firstFilled(Columns columns) const;
    Error errorAt(const SheetColumn& column, Message cause) const;

    Status readValue(const ValueRef& target, Columns columns, std::size_t depth);
    Status readRecord(const ValueRef& target, Columns columns, std::size_t depth);
    Status readOneOf(const ValueRef& target, Columns columns, std::size_t depth);
    Status readCell(const ValueRef& target, const SheetColumn& column, const std::string& cell);
    Status readNumber(const ValueRef& target, const SheetColumn& column, const std::string& cell) const;
    std::string textIn(const std::string& cell, const Field& field);

    const SheetTable& table_;
    const Project& project_;
    NameIndexes& names_;
    NumberParser numbers_;
    std::size_t row_ = 0;
    Path path_;
};

} // namespace tiltyard::exchange
