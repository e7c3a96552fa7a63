#include "core/exchange/csv/CsvSheet.h"

#include "core/codec/Json.h"
#include "core/codec/ProjectJson.h"
#include "core/exchange/csv/TextCells.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

const Type& withoutOptional(const Type& type) {
    return type.kind == Kind::Optional ? *type.element : type;
}

std::string joinedKeys(const std::string& before, char mark, std::string_view key) {
    return before.empty() ? std::string(key) : before + mark + std::string(key);
}

FieldPath extended(FieldPath fieldPath, const Field& field) {
    fieldPath.push_back(&field);
    return fieldPath;
}

/// Gives the sheet the columns of one value. The lists in a named item go to `lists`.
void addColumns(CsvSheet& sheet, const Type& type, const std::string& header, const FieldPath& fieldPath,
                std::vector<FieldPath>& lists) {
    if (type.kind == Kind::Vector2 || type.kind == Kind::Vector3) {
        for (int axis = 0; axis < (type.kind == Kind::Vector2 ? 2 : 3); ++axis) {
            sheet.columns.push_back({header + '.' + "xyz"[axis], fieldPath, &type, axis});
        }
    } else if (type.kind == Kind::List && sheet.named()) {
        lists.push_back(fieldPath);
    } else if (type.kind != Kind::Record && type.layout != Layout::Untagged) {
        sheet.columns.push_back({header, fieldPath, &type});
    }
    for (const Field& field : type.fields) {
        addColumns(sheet, withoutOptional(*field.type),
                   type.layout == Layout::Untagged ? header : joinedKeys(header, '.', field.key),
                   extended(fieldPath, field), lists);
    }
}

void addSheet(std::vector<CsvSheet>& sheets, const std::string& ownerName, std::vector<SheetOwner> owners,
              const FieldPath& fieldPath) {
    const std::string_view key = fieldPath.back()->key;
    const Type& type = withoutOptional(*fieldPath.back()->type);
    const bool isList = type.kind == Kind::List;
    CsvSheet sheet{joinedKeys(ownerName, '_', key), owners, fieldPath, isList, isList ? type.element : &type};
    std::vector<FieldPath> lists;
    addColumns(sheet, *sheet.row, sheet.row->kind == Kind::Record ? "" : std::string(key), {}, lists);
    const std::string singular(key.substr(0, key.size() - 1)); // The key of every list is a plural in -s.
    for (SheetColumn& column : sheet.columns) {
        // A link belongs to one attack and names another: `attack` and `link.attack`.
        if (std::ranges::count(owners, column.header, &SheetOwner::header) > 0) {
            column.header = joinedKeys(singular, '.', column.header);
        }
    }
    sheets.push_back(sheet);

    owners.push_back({singular, fieldPath});
    for (const FieldPath& list : lists) {
        addSheet(sheets, sheet.name, owners, list);
    }
}

std::string cellOf(const SheetColumn& column, const ConstValueRef& row) {
    const auto value = resolveFieldPath(row, column.fieldPath);
    if (!value) {
        return {};
    }
    switch (value->kind()) {
    case Kind::String: {
        // Text that is there but empty must not read back as left out.
        const bool mustShow = column.fieldPath.empty() || std::ranges::any_of(column.fieldPath, [](const Field* field) {
                                  return field->type->kind == Kind::Optional;
                              });
        return value->string().empty() && mustShow ? "'" : cellOfText(value->string());
    }
    case Kind::Choice:
        return std::string(value->type().choices[value->index()].key);
    case Kind::OneOf:
        return std::string(value->type().fields[value->index()].key);
    case Kind::Vector2:
        return codec::shortestNumber(value->vector2()[column.axis]);
    case Kind::Vector3:
        return codec::shortestNumber(value->vector3()[column.axis]);
    case Kind::List:
        return value->count() == 0 ? "" : codec::compactJson(codec::jsonOf(*value));
    default:
        return codec::compactJson(codec::jsonOf(*value));
    }
}

} // namespace

bool CsvSheet::named() const {
    return isList && !row->fields.empty() && row->fields[0].referenceKind == ReferenceKind::OwnName;
}

const std::vector<CsvSheet>& allSheets() {
    static const std::vector<CsvSheet> sheets = [] {
        std::vector<CsvSheet> result{{"project", {}, {}, false, &Project::type()}};
        for (const Field& field : Project::type().fields) {
            if (field.type->kind == Kind::String) {
                result[0].columns.push_back({std::string(field.key), {&field}, field.type});
            } else {
                addSheet(result, {}, {}, {&field});
            }
        }
        return result;
    }();
    return sheets;
}

std::optional<ConstValueRef> resolveFieldPath(ConstValueRef from, std::span<const Field* const> fieldPath) {
    for (const Field* field : fieldPath) {
        if (from.kind() == Kind::OneOf && &from.type().fields[from.index()] != field) {
            return std::nullopt;
        }
        from = from.kind() == Kind::OneOf ? from.activeAlternative() : from.member(*field);
        if (from.kind() == Kind::Optional) {
            if (from.count() == 0) {
                return std::nullopt;
            }
            from = from.at(0);
        }
    }
    return from;
}

codec::CsvRow cellsOf(const CsvSheet& sheet, const ConstValueRef& row) {
    codec::CsvRow cells;
    for (const SheetColumn& column : sheet.columns) {
        cells.push_back(cellOf(column, row));
    }
    // A row that is blank but for its owner stands for an empty list.
    if (sheet.isList && std::ranges::all_of(cells, &std::string::empty)) {
        cells[0] = "'";
    }
    return cells;
}

} // namespace tiltyard::exchange
