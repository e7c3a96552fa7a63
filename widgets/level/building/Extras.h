#pragma once

class QWidget;

// What the inspector shows above the fields of a thing of the level.
namespace tiltyard {

class Document;
class Path;

/// Gives every selected volume a preset.
QWidget* makePresetChoice(Document& document);

/// A surface for each material of a solid's model. Null for a solid of another shape, or whose model is not there.
QWidget* makeMaterialSurfaces(Document& document, const Path& solid);

} // namespace tiltyard
