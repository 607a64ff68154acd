/* ferroblas: the version of clAmdBlas whose interface this is.
 *
 * SPDX-License-Identifier: Apache-2.0 */
#define clAmdBlasVersionMajor 2
#define clAmdBlasVersionMinor 0
#define clAmdBlasVersionPatch 0
