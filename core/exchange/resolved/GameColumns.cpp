#include "core/exchange/resolved/GameColumns.h"

#include "core/codec/ProjectJson.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/resolved/MoveSetFields.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

bool isExported(const RowLayout& layout, const Type& record, const Field& field) {
    return field.key != "note" && field.key != "group" && std::ranges::count(layout.excluded, field.key) == 0 &&
           !(layout.moveSetPrefix.empty() && isMoveSetField(record, field));
}

const Type& valueTypeOf(const Field& field) {
    return field.type->kind == Kind::Optional ? *field.type->element : *field.type;
}

bool hasPresenceFlag(const RowLayout& layout, const Field& field) {
    const Kind kind = valueTypeOf(field).kind;
    return !layout.moveSetPrefix.empty() && field.type->kind == Kind::Optional &&
           (kind == Kind::Choice || kind == Kind::Record);
}

RowLayout innerLayout(const RowLayout& layout) {
    return {.moveSetPrefix = layout.moveSetPrefix};
}

GameColumn gameColumnOf(const RowLayout& layout, const Field& field, ReferenceKind ownName) {
    const Type& type = valueTypeOf(field);
    GameColumn column{std::string(field.key), ColumnKind::Number, field.help.source, field.unit};
    if (type.kind == Kind::Flag || type.kind == Kind::Integer) {
        column.kind = type.kind == Kind::Flag ? ColumnKind::Flag : ColumnKind::Integer;
    } else if (type.kind == Kind::String) {
        column.kind = ColumnKind::Text;
        column.refersTo = field.referenceKind == ReferenceKind::OwnName ? ownName : field.referenceKind;
    } else if (type.kind == Kind::Choice) {
        column.kind = ColumnKind::Enum;
        column.typeName = pascalCase(field.key);
        column.choices = type.choices;
    } else if (type.kind == Kind::Vector3) {
        column.kind = field.unit == Unit::Degrees ? ColumnKind::Rotation : ColumnKind::Vector;
    } else if (type.kind == Kind::List) {
        column.kind = ColumnKind::Rows;
        column.typeName = type.element->name;
        column.members = innerLayout(layout).columnsOf(*type.element, ReferenceKind::Bone);
        if (!layout.moveSetPrefix.empty()) {
            column.key = layout.moveSetPrefix + pascalCase(field.key);
            column.typeName = pascalCase(column.key.substr(0, column.key.size() - 1)); // Each key is a plural in -s.
        }
    } else if (field.type->kind == Kind::Optional) {
        column.help += " Here -1 stands for left out.";
    }
    return column;
}

codec::Json blankOf(const GameColumn& column) {
    switch (column.kind) {
    case ColumnKind::Text:
        return std::string();
    case ColumnKind::Enum:
        return column.choices[0].key;
    case ColumnKind::Vector:
        return Vec3(0);
    default:
        return 0;
    }
}

/// The values of an optional that is left out.
void addBlanks(codec::Json::Array& row, const RowLayout& layout, const Field& field) {
    const Type& type = valueTypeOf(field);
    const std::vector<GameColumn> columns = type.kind == Kind::Record
                                                ? innerLayout(layout).columnsOf(type)
                                                : std::vector{gameColumnOf(layout, field, ReferenceKind::Nothing)};
    std::ranges::transform(columns, std::back_inserter(row), blankOf);
}

} // namespace

std::vector<GameColumn> RowLayout::columnsOf(const Type& type, ReferenceKind ownName) const {
    std::vector<GameColumn> columns;
    for (const Field& field : type.fields) {
        if (!isExported(*this, type, field)) {
            continue;
        }
        if (hasPresenceFlag(*this, field)) {
            columns.push_back({"has" + pascalCase(field.key), ColumnKind::Flag,
                               "False if " + std::string(field.key) + " is left out."});
        }
        if (valueTypeOf(field).kind != Kind::Record) {
            columns.push_back(gameColumnOf(*this, field, ownName));
            continue;
        }
        for (GameColumn& inner : innerLayout(*this).columnsOf(valueTypeOf(field), ownName)) {
            inner.key = std::string(field.key) + pascalCase(inner.key);
            columns.push_back(std::move(inner));
        }
    }
    return columns;
}

void RowLayout::addValues(codec::Json::Array& row, const ConstValueRef& record) const {
    for (const Field& field : record.type().fields) {
        if (!isExported(*this, record.type(), field)) {
            continue;
        }
        const ConstValueRef member = record.member(field);
        const bool leftOut = member.kind() == Kind::Optional && member.count() == 0;
        const ConstValueRef value = member.kind() == Kind::Optional && !leftOut ? member.at(0) : member;
        if (hasPresenceFlag(*this, field)) {
            row.emplace_back(!leftOut);
        }
        if (leftOut && hasPresenceFlag(*this, field)) {
            addBlanks(row, *this, field);
            continue;
        }
        if (value.kind() == Kind::Record) {
            innerLayout(*this).addValues(row, value);
        } else if (value.kind() == Kind::List) {
            codec::Json::Array rows;
            for (std::size_t i = 0; i < value.count(); ++i) {
                codec::Json::Array inner;
                innerLayout(*this).addValues(inner, value.at(i));
                rows.emplace_back(std::move(inner));
            }
            row.emplace_back(std::move(rows));
        } else if (value.kind() == Kind::String) {
            row.emplace_back(value.string());
        } else {
            row.push_back(value.kind() == Kind::Optional ? codec::Json(-1) : codec::jsonOf(value));
        }
    }
}

void RowLayout::addRow(GameTable& table, std::string label, codec::Json::Array first,
                       const ConstValueRef& record) const {
    addValues(first, record);
    table.rows.emplace_back(std::move(first));
    table.labels.push_back(std::move(label));
}

GameColumn modelFileColumn() {
    return {.key = "modelFile",
            .kind = ColumnKind::Text,
            .help = "The file of its exported model, which has its scale in it.",
            .textUse = TextUse::Verbatim};
}

GameTable emptyTable(const char* key, const char* typeName, const char* help, std::vector<GameColumn> members) {
    return {{.key = key, .kind = ColumnKind::Rows, .help = help, .typeName = typeName, .members = std::move(members)}};
}

} // namespace tiltyard::exchange
