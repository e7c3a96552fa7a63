#pragma once

#include <QByteArray>

#include <pugixml.hpp>

namespace tiltyard::io {

/// Parses a Collada file, and puts it into the one spelling that Assimp reads rightly: no spare white space, every
/// default written out, and a name of its own for each node.
pugi::xml_document readColladaDocument(const QByteArray& text);

QByteArray textOfCollada(const pugi::xml_document& document);

/// Removes the elements that an XPath finds. None of them may lie inside another.
void removeElements(pugi::xml_node from, const char* path);

} // namespace tiltyard::io
