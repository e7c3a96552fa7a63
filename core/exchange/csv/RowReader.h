#pragma once

#include "core/exchange/NameIndex.h"
#include "core/exchange/csv/CellNumbers.h"
#include "core/exchange/csv/SheetTable.h"
#include "core/model/Slot.h"

namespace tiltyard {

/// Puts the cells of a table's rows into values. A column that is absent leaves its field alone, and so does a blank
/// cell where the field cannot be empty.
class RowReader {
public:
    /// `names` is of `project`, which is the version before the import.
    RowReader(const SheetTable& table, const Project& project, NameIndexes& names);

    /// `into` stands at `path`. A named item keeps its name. A new value must be given every required field.
    Status read(std::size_t row, const Slot& into, const Path& path, bool isNew);

private:
    using Columns = std::span<const SheetColumn>;

    std::optional<std::size_t> placeOf(const SheetColumn& column) const;
    const std::string* cellOf(const SheetColumn& column) const;
    const SheetColumn* firstFilled(Columns columns) const;
    Error errorAt(const SheetColumn& column, Message cause) const;

    Status readValue(const Slot& into, Columns columns, std::size_t depth);
    Status readRecord(const Slot& into, Columns columns, std::size_t depth);
    Status readOneOf(const Slot& into, Columns columns, std::size_t depth);
    Status readCell(const Slot& into, const SheetColumn& column, const std::string& cell);
    Status readNumber(const Slot& into, const SheetColumn& column, const std::string& cell) const;
    std::string textIn(const std::string& cell, const Field& field);

    const SheetTable& table_;
    const Project& project_;
    NameIndexes& names_;
    CellNumbers numbers_;
    std::size_t row_ = 0;
    Path path_;
};

} // namespace tiltyard
