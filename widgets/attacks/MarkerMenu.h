#pragma once

#include "core/model/Path.h"
#include "widgets/attacks/ClipMarkers.h"

#include <QCoreApplication>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::attacks {

/// The menu entries for one window, cue, link or marker of an attack. They outlive this object.
class MarkerMenu {
    Q_DECLARE_TR_FUNCTIONS(MarkerMenu)

public:
    /// `owner` is the parent of dialogs, and `reveal` shows a path in the inspector.
    MarkerMenu(document::Document& document, Path attack, double clipDuration, QWidget* owner,
               std::function<void(const Path&)> reveal);

    void fill(QMenu& menu, const ClipMarker& marker) const;

private:
    using Edit = std::function<void(Attack&)>;

    const Attack& attack() const;
    void edit(const QString& step, const Edit& change) const;
    QAction* addEdit(QMenu& menu, const QString& text, const QString& step, const Edit& change) const;
    void addChoice(QMenu& menu, const QString& text, bool chosen, const QString& step, const Edit& change) const;
    void addEnding(QMenu& menu, const Path& part, const QString& step, const Edit& remove) const;
    void fillForWindow(QMenu& menu, std::size_t index) const;
    void fillForLink(QMenu& menu, std::size_t index) const;
    void fillForCorrection(QMenu& menu, std::size_t index) const;
    void askForCueName(std::size_t index) const;

    document::Document& document_;
    Path attack_;
    double clipDuration_;
    QWidget* owner_;
    std::function<void(const Path&)> reveal_;
};

} // namespace tiltyard::attacks
