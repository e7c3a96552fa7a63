#pragma once

#include "core/model/Project.h"
#include "core/model/Slot.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Transaction.h"

#include <QCoreApplication>
#include <QString>

#include <map>

namespace tiltyard {

class Document;

/// A line under a field.
struct Remark {
    QString text;
    Look look = Look::Muted;
};

/// The records that the inspector shows. Its editors hold paths relative to them, and so serve any selection.
class Inspected {
    Q_DECLARE_TR_FUNCTIONS(Inspected)

public:
    using Write = std::function<void(const Slot&)>;

    explicit Inspected(Document& document) : document_(document) {}

    Document& document() const { return document_; }
    const std::vector<Path>& records() const { return records_; }

    /// Call it again after each change of the project.
    void look(std::vector<Path> records);

    /// Where the value is in the first record.
    Path placeOf(const Path& inner) const;

    /// The value in each record, or none unless all have it and it is of one type.
    std::vector<View> stored(const Path& inner) const;

    /// The same with optionals opened. One that is left out gives the value that it has in effect.
    std::vector<View> inEffect(const Path& inner);

    /// The record at `inner` in each inspected one. They may be of several types.
    std::vector<View> opened(const Path& inner);

    /// The problem that the checks found with exactly this value or, failing that, what the workspace says of it.
    Remark remarkOn(const Path& inner) const;
    void setRemarks(std::function<QString(const Path&)> remarks) { remarks_ = std::move(remarks); }

    /// Changes the value in every record, as one undo step. An optional is first given the value that it has in effect.
    void write(const Path& inner, const Write& change);

    /// The same for a step of a drag, which the next `write` commits.
    void drag(const Path& inner, const Write& change);
    void cancelDrag() { drag_.cancel(); }

    /// Gives the field its default in every record.
    void reset(const Path& inner);

    /// Makes an undo step that calls `change` with the value's place in each record.
    void editEach(const QString& name, const Path& inner, const std::function<void(Project&, const Path&)>& change);

    /// The field's label, for the name of an undo step.
    QString labelAt(const Path& inner) const;

private:
    void apply(Project& project, const Path& inner, const Write& change) const;

    Document& document_;
    std::vector<Path> records_;
    Project shown_; ///< Keeps `views_` good until the next `look`.
    Project withDefaults_;
    std::vector<View> views_;
    std::function<QString(const Path&)> remarks_;
    std::map<Path, Remark> problems_;
    Transaction drag_;
};

/// The value at `place`. An optional that is left out is first given the value that it has in effect.
std::optional<Slot> spelledOut(Project& project, const Path& place);

/// Whether all the values are equal.
bool agree(const std::vector<View>& values);

} // namespace tiltyard
