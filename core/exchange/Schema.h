#pragma once

#include "core/codec/Json.h"
#include "core/model/Type.h"

// JSON Schemas (draft 2020-12), from the field descriptions.
namespace tiltyard {

/// Of a field's values, with its help, unit and range.
Json schemaOf(const Field& field);

/// An object that has every one of these properties.
Json schemaOfObject(Json::Object properties);

Json schemaOfList(Json element);
Json schemaOrNull(Json schema);

/// Makes `root` a whole schema.
Json schemaDocument(std::string_view title, const Json& root);

/// Of the project file, for a text editor to complete and check it with.
Json projectSchema();

} // namespace tiltyard
