#pragma once

class QWidget;

// Widgets that the inspector shows above the fields of a level item.
namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::inline model {
class Path;
} // namespace tiltyard::inline model

namespace tiltyard::level {

/// A combo box that applies a preset to every selected volume.
QWidget* makePresetCombo(document::Document& document);

/// A surface for each material of a solid's model. Null for a solid of another shape, or whose model is not there.
QWidget* makeMaterialSurfaceForm(document::Document& document, const Path& solid);

} // namespace tiltyard::level
