#include "core/exchange/csv/RowReader.h"

#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/exchange/csv/TextCells.h"
#include "core/model/Names.h"
#include "core/model/invariants/Invariants.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// Spreadsheets write these in their own language.
std::optional<bool> parseFlag(std::string_view cell) {
    static const std::vector<std::pair<std::string_view, std::string_view>> words{
        {"true", "false"},  {"1", "0"},        {"yes", "no"},          {"y", "n"},
        {"wahr", "falsch"}, {"vrai", "faux"},  {"verdadero", "falso"}, {"verdadeiro", "falso"},
        {"vero", "falso"},  {"waar", "onwaar"}};
    for (const auto& [yes, no] : words) {
        if (equalsIgnoreCase(cell, yes) || equalsIgnoreCase(cell, no)) {
            return equalsIgnoreCase(cell, yes);
        }
    }
    return std::nullopt;
}

/// The columns below one member or alternative, which lie side by side.
std::span<const SheetColumn> columnsUnder(std::span<const SheetColumn> columns, std::size_t depth, const Field& field) {
    const auto under = [&](const SheetColumn& column) {
        return column.fieldPath.size() > depth && column.fieldPath[depth] == &field;
    };
    const auto first = std::ranges::find_if(columns, under);
    return {first, std::find_if_not(first, columns.end(), under)};
}

Message notOneOf(std::string_view cell, const Type& type) {
    return say(TY_TEXT("Tables", "\"%1\" is not one of: %2."), codec::excerptOf(cell),
               codec::joinWithCommas(codec::keysOf(type)));
}

} // namespace

RowReader::RowReader(const SheetTable& table, const Project& project, NameIndexes& names)
    : table_(table), project_(project), names_(names), numbers_(table.separator) {
    for (const SheetColumn& column : table.sheet->columns) {
        const bool numeric =
            column.axis >= 0 || column.type->kind == Kind::Number || column.type->kind == Kind::Integer;
        for (row_ = table.headerRow + 1; numeric && row_ < table.rows.size(); ++row_) {
            if (const std::string* cell = cellOf(column)) {
                numbers_.learnFrom(*cell);
            }
        }
    }
}

Status RowReader::read(std::size_t row, const ValueRef& target, const Path& path, bool isNew) {
    row_ = row;
    path_ = path;
    const Columns columns = Columns(table_.sheet->columns).subspan(table_.sheet->named() ? 1 : 0);
    for (const Field& field : target.type().fields) {
        const Columns fieldColumns = columnsUnder(columns, 0, field);
        if (isNew && field.required && field.type->kind != Kind::String && !fieldColumns.empty() &&
            !firstFilled(fieldColumns)) {
            return Error{{},
                         say(TY_TEXT("Tables", "row %1"), static_cast<double>(row + 1)),
                         say(TY_TEXT("Tables", "This row is new, so it needs a value in the column \"%1\"."),
                             fieldColumns[0].header)};
        }
    }
    return readValue(target, columns, 0);
}

std::optional<std::size_t> RowReader::indexOf(const SheetColumn& column) const {
    return table_.columnIndices[static_cast<std::size_t>(&column - table_.sheet->columns.data())];
}

const std::string* RowReader::cellOf(const SheetColumn& column) const {
    return table_.cell(row_, indexOf(column));
}

const SheetColumn* RowReader::firstFilled(Columns columns) const {
    const auto found = std::ranges::find_if(
        columns, [&](const SheetColumn& column) { return cellOf(column) && !cellOf(column)->empty(); });
    return found == columns.end() ? nullptr : &*found;
}

Error RowReader::errorAt(const SheetColumn& column, Message cause) const {
    return table_.errorAt(row_, *indexOf(column), std::move(cause));
}

Status RowReader::readValue(const ValueRef& target, Columns columns, std::size_t depth) {
    if (!firstFilled(columns) && target.kind() != Kind::Record) {
        const bool allThere = std::ranges::all_of(columns, [&](const SheetColumn& column) { return cellOf(column); });
        const Kind kind = target.kind();
        if (!columns.empty() && allThere && (kind == Kind::Optional || kind == Kind::String || kind == Kind::List)) {
            target.clear();
        }
        return {};
    }
    const ValueRef value = target.getOrCreate();
    if (value.kind() == Kind::Record) {
        return readRecord(value, columns, depth);
    }
    if (value.kind() == Kind::OneOf) {
        return readOneOf(value, columns, depth);
    }
    for (const SheetColumn& column : columns) {
        if (Status read = firstFilled({&column, 1}) ? readCell(value, column, *cellOf(column)) : Status(); !read) {
            return read;
        }
    }
    return {};
}

Status RowReader::readRecord(const ValueRef& target, Columns columns, std::size_t depth) {
    for (const Field& field : target.type().fields) {
        const Columns fieldColumns = columnsUnder(columns, depth, field);
        if (field.type->kind == Kind::Optional && firstFilled(fieldColumns) &&
            target.asConst().member(field).count() == 0) {
            target.makeExplicit(field, project_);
        }
        if (Status read = readValue(target.member(field), fieldColumns, depth + 1); !read) {
            return read;
        }
    }
    return {};
}

Status RowReader::readOneOf(const ValueRef& target, Columns columns, std::size_t depth) {
    const Type& type = target.type();
    const SheetColumn* selectorColumn = columns[0].type == &type ? firstFilled(columns.first(1)) : nullptr;
    const Field* chosen = selectorColumn ? type.find(*cellOf(*selectorColumn)) : nullptr;
    if (selectorColumn && !chosen) {
        return errorAt(*selectorColumn, notOneOf(*cellOf(*selectorColumn), type));
    }
    for (const Field& alternative : type.fields) {
        const SheetColumn* filled = firstFilled(columnsUnder(columns, depth, alternative));
        if (filled && chosen && chosen != &alternative) {
            return errorAt(*filled,
                           say(TY_TEXT("Tables", "This does not go with the column \"%1\". Clear one of them."),
                               selectorColumn->header));
        }
        if (filled && !chosen) {
            chosen = &alternative;
            selectorColumn = filled;
        }
    }
    if (const auto index = static_cast<std::size_t>(chosen - type.fields.data()); index != target.asConst().index()) {
        target.select(index);
    }
    return readValue(target.activeAlternative(), columnsUnder(columns, depth, *chosen), depth + 1);
}

Status RowReader::readCell(const ValueRef& target, const SheetColumn& column, const std::string& cell) {
    if (target.kind() == Kind::String) {
        if (mayBeConvertedFrom(cell, target.string())) {
            return errorAt(column, convertedCellCause(cell, target.string()));
        }
        target.string() = textIn(cell, *target.field());
    } else if (target.kind() == Kind::Flag) {
        const auto flag = parseFlag(codec::trimmed(cell));
        if (!flag) {
            return errorAt(column, say(TY_TEXT("Tables", "\"%1\" is neither true nor false."), codec::excerptOf(cell)));
        }
        target.flag() = *flag;
    } else if (target.kind() == Kind::Choice) {
        const auto index = findChoice(target.type().choices, codec::trimmed(cell));
        if (!index) {
            return errorAt(column, notOneOf(cell, target.type()));
        }
        target.select(*index);
    } else if (target.kind() == Kind::List) {
        const Status read = tiltyard::codec::readValue(cell == "'" ? "[]" : cell, target);
        return read ? read : errorAt(column, read.error().cause);
    } else {
        return readNumber(target, column, cell);
    }
    return {};
}

Status RowReader::readNumber(const ValueRef& target, const SheetColumn& column, const std::string& cell) const {
    const auto number = numbers_.read(cell);
    if (!number) {
        return errorAt(column, number.error().cause);
    }
    if (!target.field()->range.contains(*number)) {
        return errorAt(column, outOfRange(*number, target.field()->range));
    }
    if (target.kind() == Kind::Integer) {
        if (*number != std::trunc(*number)) {
            return errorAt(column, say(TY_TEXT("Tables", "\"%1\" is not a whole number."), codec::excerptOf(cell)));
        }
        target.integer() = static_cast<int>(*number);
    } else if (target.kind() == Kind::Number) {
        target.number() = *number;
    } else {
        (target.kind() == Kind::Vector2 ? target.vector2()[column.axis] : target.vector3()[column.axis]) = *number;
    }
    return {};
}

/// A name of another item takes that item's own spelling.
std::string RowReader::textIn(const std::string& cell, const Field& field) {
    std::string text = textOfCell(cell);
    const auto list = referencedList(field.referenceKind, path_);
    const auto index = list ? names_.of(*list).find(text) : std::nullopt;
    return index ? std::string(ConstValueRef(project_).find(*list / *index)->name()) : text;
}

} // namespace tiltyard::exchange
