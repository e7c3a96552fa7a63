#pragma once

#include "core/exchange/Schema.h"
#include "core/exchange/resolved/GameTables.h"
#include "core/model/ConstValueRef.h"

// Records and the rows of game tables as JSON objects, and the schemas of those.
namespace tiltyard::exchange {

using KeyList = std::initializer_list<std::string_view>;

/// As in the project file, but with every default written, and without the fields that only the editor uses.
codec::Json jsonWithDefaults(const ConstValueRef& value, KeyList excluded = {});

template <class List>
codec::Json jsonArrayWithDefaults(const List& records) {
    codec::Json::Array elements;
    for (const auto& record : records) {
        elements.push_back(jsonWithDefaults(ConstValueRef(record)));
    }
    return elements;
}

/// The schema of `jsonWithDefaults`, with further properties.
codec::Json schemaWithDefaults(const Type& type, codec::Json::Object properties = {}, KeyList excluded = {});

/// An inner list loses the prefix that keeps it apart in a flat namespace: `animationLinks` is `links`.
codec::Json objectOfRow(const GameColumn& type, const codec::Json& row);
codec::Json schemaOfColumn(const GameColumn& column);

} // namespace tiltyard::exchange
