#pragma once

#include "core/codec/Json.h"
#include "core/model/Type.h"

// JSON Schemas (draft 2020-12), from the field descriptions.
namespace tiltyard::exchange {

/// Of a field's values, with its help, unit and range.
codec::Json schemaOf(const Field& field);

/// An object that has every one of these properties.
codec::Json schemaOfObject(codec::Json::Object properties);

codec::Json schemaOfList(codec::Json element);
codec::Json schemaOrNull(codec::Json schema);

/// Makes `root` a whole schema.
codec::Json schemaDocument(std::string_view title, const codec::Json& root);

/// Of the project file, for a text editor to complete and check it with.
codec::Json projectSchema();

} // namespace tiltyard::exchange
