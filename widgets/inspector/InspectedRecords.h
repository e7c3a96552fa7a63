#pragma once

#include "core/model/Project.h"
#include "core/model/ValueRef.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Transaction.h"

#include <QCoreApplication>
#include <QString>

#include <map>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::inspector {

/// A line under a field.
struct Remark {
    QString text;
    controls::WidgetStyle widgetStyle = controls::WidgetStyle::Muted;
};

/// The records that the inspector shows. Its editors hold paths relative to them, and so serve any selection.
class InspectedRecords {
    Q_DECLARE_TR_FUNCTIONS(InspectedRecords)

public:
    using Write = std::function<void(const ValueRef&)>;

    explicit InspectedRecords(document::Document& document) : document_(document) {}

    document::Document& document() const { return document_; }
    const std::vector<Path>& records() const { return records_; }

    /// Call it again after each change of the project.
    void setRecords(std::vector<Path> records);

    /// Where the value is in the first record.
    Path absolutePath(const Path& relativePath) const;

    /// The value in each record, or none unless all have it and it is of one type.
    std::vector<ConstValueRef> storedValues(const Path& relativePath) const;

    /// The same with optionals unwrapped. An unset one gives its effective value.
    std::vector<ConstValueRef> effectiveValues(const Path& relativePath);

    /// The record at `relativePath` in each inspected one. They may be of several types.
    std::vector<ConstValueRef> recordsAt(const Path& relativePath);

    /// The problem that the checks found with exactly this value or, failing that, what the workspace says of it.
    Remark remarkOn(const Path& relativePath) const;
    void setRemarks(std::function<QString(const Path&)> remarks) { remarks_ = std::move(remarks); }

    /// Changes the value in every record, as one undo step. An optional is first set to its effective value.
    void write(const Path& relativePath, const Write& change);

    /// The same for a step of a drag, which the next `write` commits.
    void drag(const Path& relativePath, const Write& change);
    void cancelDrag() { drag_.cancel(); }

    /// Gives the field its default in every record.
    void reset(const Path& relativePath);

    /// Makes an undo step that calls `change` with the value's path in each record.
    void editEach(const QString& name, const Path& relativePath,
                  const std::function<void(Project&, const Path&)>& change);

    /// The field's label, for the name of an undo step.
    QString labelAt(const Path& relativePath) const;

private:
    void apply(Project& project, const Path& relativePath, const Write& change) const;

    document::Document& document_;
    std::vector<Path> records_;
    Project snapshot_; ///< Keeps `views_` valid until the next `setRecords`.
    Project withDefaults_;
    std::vector<ConstValueRef> views_;
    std::function<QString(const Path&)> remarks_;
    std::map<Path, Remark> problems_;
    document::Transaction drag_;
};

/// The value at `valuePath`. An unset optional is first set to its effective value.
std::optional<ValueRef> materialise(Project& project, const Path& valuePath);

/// Whether all the values are equal.
bool allEqual(const std::vector<ConstValueRef>& values);

} // namespace tiltyard::inspector
