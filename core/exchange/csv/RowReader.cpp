#include "core/exchange/csv/RowReader.h"

#include "core/codec/ProjectJson.h"
#include "core/codec/Spelling.h"
#include "core/model/Names.h"
#include "core/model/soundness/Soundness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

/// Spreadsheets write these in their own language.
std::optional<bool> flagIn(std::string_view cell) {
    static const std::vector<std::pair<std::string_view, std::string_view>> words{
        {"true", "false"},  {"1", "0"},        {"yes", "no"},          {"y", "n"},
        {"wahr", "falsch"}, {"vrai", "faux"},  {"verdadero", "falso"}, {"verdadeiro", "falso"},
        {"vero", "falso"},  {"waar", "onwaar"}};
    for (const auto& [yes, no] : words) {
        if (sameKey(cell, yes) || sameKey(cell, no)) {
            return sameKey(cell, yes);
        }
    }
    return std::nullopt;
}

/// The columns below one member or alternative, which lie side by side.
std::span<const SheetColumn> columnsUnder(std::span<const SheetColumn> columns, std::size_t depth, const Field& field) {
    const auto under = [&](const SheetColumn& column) {
        return column.trail.size() > depth && column.trail[depth] == &field;
    };
    const auto first = std::ranges::find_if(columns, under);
    return {first, std::find_if_not(first, columns.end(), under)};
}

Message notOneOf(std::string_view cell, const Type& type) {
    return say(TY_TEXT("Tables", "\"%1\" is not one of: %2."), excerptOf(cell), listed(keysOf(type)));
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

Status RowReader::read(std::size_t row, const Slot& into, const Path& path, bool isNew) {
    row_ = row;
    path_ = path;
    const Columns columns = Columns(table_.sheet->columns).subspan(table_.sheet->named() ? 1 : 0);
    for (const Field& field : into.type().fields) {
        const Columns own = columnsUnder(columns, 0, field);
        if (isNew && field.required && field.type->kind != Kind::String && !own.empty() && !firstFilled(own)) {
            return Error{
                {},
                say(TY_TEXT("Tables", "row %1"), static_cast<double>(row + 1)),
                say(TY_TEXT("Tables", "This row is new, so it needs a value in the column \"%1\"."), own[0].header)};
        }
    }
    return readValue(into, columns, 0);
}

std::optional<std::size_t> RowReader::placeOf(const SheetColumn& column) const {
    return table_.columnPlaces[static_cast<std::size_t>(&column - table_.sheet->columns.data())];
}

const std::string* RowReader::cellOf(const SheetColumn& column) const {
    return table_.cell(row_, placeOf(column));
}

const SheetColumn* RowReader::firstFilled(Columns columns) const {
    const auto found = std::ranges::find_if(
        columns, [&](const SheetColumn& column) { return cellOf(column) && !cellOf(column)->empty(); });
    return found == columns.end() ? nullptr : &*found;
}

Error RowReader::errorAt(const SheetColumn& column, Message cause) const {
    return table_.errorAt(row_, *placeOf(column), std::move(cause));
}

Status RowReader::readValue(const Slot& into, Columns columns, std::size_t depth) {
    if (!firstFilled(columns) && into.kind() != Kind::Record) {
        const bool allThere = std::ranges::all_of(columns, [&](const SheetColumn& column) { return cellOf(column); });
        const Kind kind = into.kind();
        if (!columns.empty() && allThere && (kind == Kind::Optional || kind == Kind::String || kind == Kind::List)) {
            into.clear();
        }
        return {};
    }
    const Slot value = into.present();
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

Status RowReader::readRecord(const Slot& into, Columns columns, std::size_t depth) {
    for (const Field& field : into.type().fields) {
        const Columns own = columnsUnder(columns, depth, field);
        if (field.type->kind == Kind::Optional && firstFilled(own) && into.view().member(field).count() == 0) {
            into.spellOut(field, project_);
        }
        if (Status read = readValue(into.member(field), own, depth + 1); !read) {
            return read;
        }
    }
    return {};
}

Status RowReader::readOneOf(const Slot& into, Columns columns, std::size_t depth) {
    const Type& type = into.type();
    const SheetColumn* decider = columns[0].type == &type ? firstFilled(columns.first(1)) : nullptr;
    const Field* chosen = decider ? type.find(*cellOf(*decider)) : nullptr;
    if (decider && !chosen) {
        return errorAt(*decider, notOneOf(*cellOf(*decider), type));
    }
    for (const Field& alternative : type.fields) {
        const SheetColumn* filled = firstFilled(columnsUnder(columns, depth, alternative));
        if (filled && chosen && chosen != &alternative) {
            return errorAt(
                *filled,
                say(TY_TEXT("Tables", "This does not go with the column \"%1\". Clear one of them."), decider->header));
        }
        if (filled && !chosen) {
            chosen = &alternative;
            decider = filled;
        }
    }
    if (const auto index = static_cast<std::size_t>(chosen - type.fields.data()); index != into.view().index()) {
        into.select(index);
    }
    return readValue(into.held(), columnsUnder(columns, depth, *chosen), depth + 1);
}

Status RowReader::readCell(const Slot& into, const SheetColumn& column, const std::string& cell) {
    if (into.kind() == Kind::String) {
        into.string() = textIn(cell, *into.field());
    } else if (into.kind() == Kind::Flag) {
        const auto flag = flagIn(trimmed(cell));
        if (!flag) {
            return errorAt(column, say(TY_TEXT("Tables", "\"%1\" is neither true nor false."), excerptOf(cell)));
        }
        into.flag() = *flag;
    } else if (into.kind() == Kind::Choice) {
        const auto index = findChoice(into.type().choices, trimmed(cell));
        if (!index) {
            return errorAt(column, notOneOf(cell, into.type()));
        }
        into.select(*index);
    } else if (into.kind() == Kind::List) {
        const Status read = tiltyard::readValue(cell == "'" ? "[]" : cell, into);
        return read ? read : errorAt(column, read.error().cause);
    } else {
        return readNumber(into, column, cell);
    }
    return {};
}

Status RowReader::readNumber(const Slot& into, const SheetColumn& column, const std::string& cell) const {
    const auto number = numbers_.read(cell);
    if (!number) {
        return errorAt(column, number.error().cause);
    }
    if (!into.field()->range.contains(*number)) {
        return errorAt(column, outOfRange(*number, into.field()->range));
    }
    if (into.kind() == Kind::Integer) {
        if (*number != std::trunc(*number)) {
            return errorAt(column, say(TY_TEXT("Tables", "\"%1\" is not a whole number."), excerptOf(cell)));
        }
        into.integer() = static_cast<int>(*number);
    } else if (into.kind() == Kind::Number) {
        into.number() = *number;
    } else {
        (into.kind() == Kind::Vector2 ? into.vector2()[column.axis] : into.vector3()[column.axis]) = *number;
    }
    return {};
}

/// A name of another item takes that item's own spelling.
std::string RowReader::textIn(const std::string& cell, const Field& field) {
    std::string text = unguardedCell(cell);
    const auto list = listFor(field.refers, path_);
    const auto index = list ? names_.of(*list).find(text) : std::nullopt;
    return index ? std::string(View(project_).find(*list / *index)->name()) : text;
}

} // namespace tiltyard
