# What a GPU's name or PCI id says of it. The first row that matches wins.
# `last_driver` is the last branch that drives it.
# Sources: developer.nvidia.com/cuda-gpus and /cuda-legacy-gpus;
# docs.nvidia.com/datacenter/tesla/drivers/cuda-toolkit-driver-and-architecture-matrix.html;
# the list of ids in the README of NVIDIA/open-gpu-kernel-modules.
format: 1
tables:
  gpu_family:
    extends: {gpu: name}
    rows:
      - {match: '\bG?B300\b', family: blackwell, capability: '10.3'}
      - {match: '\bG?B[12]00\b', family: blackwell, capability: '10.0'}
      - {match: '\bGB10\b', family: blackwell, capability: '12.1'}
      - {match: 'RTX 50[5-9]0|RTX PRO|Blackwell', family: blackwell, capability: '12.0'}
      - {match: '\bG?H[128]00\b|\bH20\b', family: hopper, capability: '9.0'}
      - {match: 'RTX 40[5-9]0|\bAda\b|\bL(?:2|4|20|40S?)\b', family: ada, capability: '8.9'}
      - {match: '\bOrin\b', family: ampere, capability: '8.7'}
      - {match: '\bA(?:100|800|30)\b', family: ampere, capability: '8.0'}
      - {match: 'RTX 30[5-9]0|RTX 2050|RTX A\d|\bA(?:2|10G?|16|40)\b|MX570', family: ampere, capability: '8.6'}
      - {match: 'RTX 20[6-8]0|GTX 16\d0|Quadro RTX|TITAN RTX|\bT4G?\b|\bT(?:400|500|550|600|1000|1200|2000)\b|MX[45]50',
         family: turing, capability: '7.5'}
      - {match: '\bG?V100|TITAN V\b', family: volta, capability: '7.0', last_driver: '580'}
      - {match: '\bG?P100\b', family: pascal, capability: '6.0', last_driver: '580'}
      - {match: 'GTX? 10[1-8]0|\bP(?:4|40)\b|Quadro P\d|TITAN X(?:p| \(Pascal)|MX(?:150|2[35]0|3[35]0)',
         family: pascal, capability: '6.1', last_driver: '580'}
      - {match: 'GTX 9[5-8]0\b|GTX 9(?:65|70|80)M|GTX TITAN X|Tesla M(?:4|6|40|60)\b',
         family: maxwell, capability: '5.2', last_driver: '580'}
      - {match: 'GTX 7(?:45|50)\b|GTX (?:850|9[56]0)M|GeForce [89][34]0MX?|MX1[13]0|Tesla M10\b|Quadro K(?:620|1200|2200)\b',
         family: maxwell, capability: '5.0', last_driver: '580'}
      - {match: '\bK80\b', family: kepler, capability: '3.7', last_driver: '470'}
      - {match: 'Tesla K[24]0|GTX 780\b|GTX TITAN|GT 7[12]0\b', family: kepler, capability: '3.5', last_driver: '470'}
      - {match: 'Tesla K10\b|GTX (?:6[5-9]0|7[67]0)\b|GRID K\d', family: kepler, capability: '3.0', last_driver: '470'}
      - {match: 'GTX [45][5-9]\d\b|Tesla [CM]20\d\d', family: fermi, last_driver: '390'}
  # For a card that is newer than lspci's table of names.
  gpu_family_by_id:
    extends: {gpu: id}
    rows:
      - {match: '^(?:1[ef]|21)', family: turing, capability: '7.5'}
      - {match: '^20', family: ampere, capability: '8.0'}
      - {match: '^2[245]', family: ampere, capability: '8.6'}
      - {match: '^23', family: hopper, capability: '9.0'}
      - {match: '^2[678]', family: ada, capability: '8.9'}
      - {match: '^2[bcdf]', family: blackwell, capability: '12.0'}
      - {match: '^(?:29|2e|31)', family: blackwell}
  # `nvswitch` marks the modules that usually sit on a board with NVSwitches; boards of four lack them.
  gpu_line:
    extends: {gpu: name}
    rows:
      - {match: '(?:Quadro|RTX A|RTX PRO|Ada Gen).*(?:Laptop|Mobile|Max-Q Design)', mobile: 'yes', geforce: 'no', data_centre: 'no', nvswitch: 'no'}
      - {match: 'Laptop|Mobile|Max-Q Design|MX\d|\d[05]MX?\b', mobile: 'yes', geforce: 'yes', data_centre: 'no', nvswitch: 'no'}
      - {match: 'GeForce|TITAN|GTX|RTX [2-5]0[5-9]0', mobile: 'no', geforce: 'yes', data_centre: 'no', nvswitch: 'no'}
      - {match: 'SXM[3-6]|80GB HBM3|\b(?:H20|H200|H800|B200)$', mobile: 'no', geforce: 'no', data_centre: 'yes', nvswitch: 'yes'}
      - {match: 'Tesla|\bG?[ABHLPV]\d{1,3}[GS]?\b', mobile: 'no', geforce: 'no', data_centre: 'yes', nvswitch: 'no'}
      - {match: 'Quadro|RTX', mobile: 'no', geforce: 'no', data_centre: 'no', nvswitch: 'no'}
