from domain.engine.machine_code import MACHINE_CODE
