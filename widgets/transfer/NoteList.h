#pragma once

#include <QListWidget>

namespace tiltyard::transfer {

/// A short list widget of word-wrapped sentences.
inline QListWidget* makeNoteList(const QString& objectName, const QString& accessibleName) {
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setIconSize({16, 16});
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setResizeMode(QListView::Adjust);
    list->setMaximumHeight(list->fontMetrics().height() * 7);
    return list;
}

} // namespace tiltyard::transfer
