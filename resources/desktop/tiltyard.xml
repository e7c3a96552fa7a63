<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiltyard">
    <comment>Tiltyard project</comment>
    <comment xml:lang="de">Tiltyard-Projekt</comment>
    <sub-class-of type="application/json"/>
    <icon name="tiltyard"/>
    <glob pattern="*.tiltyard"/>
  </mime-type>
</mime-info>
