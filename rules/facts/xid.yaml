# The driver's numbered error reports. analyzer/readers/xid_reader.cc reads every spelling, and the
# tables in rules/tables/ add what the catalogue says of each code.
format: 1
facts:
  xid:
    about: >-
      An error report of a GPU. `source` is kernel, or relay where a tool or a person repeats it.
      `detail` is the driver's text and `decoded` the same in plain words. `role` is root, either,
      consequence or info; the table sets it unless the line itself decides.
    fields: [device, code, pid, process, detail, decoded, source, instance, role, severity, reason,
             unit, engine, access, fault_address, function, waited, reset, recovery, link, previous]
    key: [device, code, source, severity, reason, recovery]
    variety: [code]
  sxid:
    about: An error report of an NVSwitch. `severity` is fatal or non-fatal, as the line says.
    fields: [device, code, severity, link, detail, source]
    key: [device, code, severity]
    variety: [code]
