#pragma once

#include "core/model/Path.h"
#include "core/model/Type.h"

#include <QStringList>

class QWidget;

namespace tiltyard {

class Document;

/// What the string at `place` could name: items, or the clips, joints, meshes or materials of the model it is about.
QStringList candidatesFor(const Document& document, Refers refers, const Path& place);

/// Asks for a model, a sound or a folder, starting beside `present`. Returns it as the project spells it.
std::optional<std::string> askForSource(QWidget* parent, const Document& document, Refers refers,
                                        const std::string& present);

/// Why the item cannot take the name, or nothing if it can.
QString objectionToName(const Project& project, const Path& item, const QString& name);

} // namespace tiltyard
