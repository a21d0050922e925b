var i5=Object.defineProperty;var I0=Object.getOwnPropertyDescriptor;var m=(L,C,H)=>()=>{if(H)throw H[0];try{return L&&(C=L(L=0)),C}catch(V){throw H=[V],V}};var o5=(L,C)=>{for(var H in C)i5(L,H,{get:C[H],enumerable:!0})};var l=(L,C,H,V)=>{for(var M=V>1?void 0:V?I0(C,H):C,r=L.length-1,e;r>=0;r--)(e=L[r])&&(M=(V?e(C,H,M):e(M))||M);return V&&M&&i5(C,H,M),M};var a5,A5,J1,d5,p5,m5,n5,C2,l5,H2,v5,x5,s5,b1,V2,Z5,u5,S5,c5,h5,L2,O5,g5,f5,k5,y5,b5,w5,B5,P5,T5,M2,r2,R5,F5,E5,$5,D5,N5,W5,I5,_5,U5,G5,Q5,e2,z5,K5,q5,j5,X5,k=m(()=>{a5="M12,4A4,4 0 0,1 16,8A4,4 0 0,1 12,12A4,4 0 0,1 8,8A4,4 0 0,1 12,4M12,14C16.42,14 20,15.79 20,18V20H4V18C4,15.79 7.58,14 12,14Z",A5="M20.5,14.5V16H19V14.5H20.5M18.5,9.5H17V9A3,3 0 0,1 20,6A3,3 0 0,1 23,9C23,9.97 22.5,10.88 21.71,11.41L21.41,11.6C20.84,12 20.5,12.61 20.5,13.3V13.5H19V13.3C19,12.11 19.6,11 20.59,10.35L20.88,10.16C21.27,9.9 21.5,9.47 21.5,9A1.5,1.5 0 0,0 20,7.5A1.5,1.5 0 0,0 18.5,9V9.5M9,13C11.67,13 17,14.34 17,17V20H1V17C1,14.34 6.33,13 9,13M9,4A4,4 0 0,1 13,8A4,4 0 0,1 9,12A4,4 0 0,1 5,8A4,4 0 0,1 9,4M9,14.9C6.03,14.9 2.9,16.36 2.9,17V18.1H15.1V17C15.1,16.36 11.97,14.9 9,14.9M9,5.9A2.1,2.1 0 0,0 6.9,8A2.1,2.1 0 0,0 9,10.1A2.1,2.1 0 0,0 11.1,8A2.1,2.1 0 0,0 9,5.9Z",J1="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",d5="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",p5="M19,7H11V14H3V5H1V20H3V17H21V20H23V11A4,4 0 0,0 19,7M7,13A3,3 0 0,0 10,10A3,3 0 0,0 7,7A3,3 0 0,0 4,10A3,3 0 0,0 7,13Z",m5="M20 10V7A2 2 0 0 0 18 5H6A2 2 0 0 0 4 7V10A2 2 0 0 0 2 12V17H3.33L4 19H5L5.67 17H18.33L19 19H20L20.67 17H22V12A2 2 0 0 0 20 10M13 7H18V10H13M6 7H11V10H6M20 15H4V12H20Z",n5="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z",C2="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",l5="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",H2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",v5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",x5="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",s5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",b1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",V2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",Z5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",u5="M22 10H18V7C18 5.34 16.66 4 15 4S12 5.34 12 7H14C14 6.45 14.45 6 15 6S16 6.45 16 7V10H8C9.1 10 10 9.1 10 8V4H4V8C4 9.1 4.9 10 6 10H2V12H4V20H20V12H22V10M6 6H8V8H6V6M6 18V12H11V18H6M18 18H13V12H18V18Z",S5="M3 6H21C21.55 6 22 6.45 22 7C22 7.55 21.55 8 21 8V19H19V17H15V19H13V8H5V19H3V8C2.45 8 2 7.55 2 7C2 6.45 2.45 6 3 6M16 10.5V11H18V10.5C18 10.22 17.78 10 17.5 10H16.5C16.22 10 16 10.22 16 10.5M16 14.5V15H18V14.5C18 14.22 17.78 14 17.5 14H16.5C16.22 14 16 14.22 16 14.5Z",c5="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z",h5="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z",L2="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",O5="M17 5L17.62 6.37L19 7L17.62 7.63L17 9L16.36 7.63L15 7L16.36 6.37L17 5M11 6.13V4H13C13.57 4 14.1 4.17 14.55 4.45L16 3C15.15 2.39 14.13 2 13 2H7.5V4H9V6.14C7.23 6.5 5.81 7.8 5.26 9.5H9.24L15 11.65V11.03C15 8.61 13.28 6.59 11 6.13M1 22H5V11H1V22M20 17H13L10.91 16.27L11.24 15.33L13 16H15.82C16.47 16 17 15.47 17 14.82C17 14.33 16.69 13.89 16.23 13.71L8.97 11H7V20L14 22L22 19C22 17.9 21.11 17 20 17M20 14C21.1 14 22 13.1 22 12S20 8 20 8 18 10.9 18 12 18.9 14 20 14Z",g5="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",f5="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",k5="M19.31 18.9C19.75 18.21 20 17.38 20 16.5C20 14 18 12 15.5 12S11 14 11 16.5 13 21 15.5 21C16.37 21 17.19 20.75 17.88 20.32L21 23.39L22.39 22L19.31 18.9M15.5 19C14.12 19 13 17.88 13 16.5S14.12 14 15.5 14 18 15.12 18 16.5 16.88 19 15.5 19M5 20V12H2L12 3L22 12H20.18C19.33 11.11 18.23 10.47 17 10.18L12 5.69L7 10.19V18H9.18C9.35 18.72 9.64 19.39 10.03 20H5Z",y5="M4,6H20V16H4M20,18A2,2 0 0,0 22,16V6C22,4.89 21.1,4 20,4H4C2.89,4 2,4.89 2,6V16A2,2 0 0,0 4,18H0V20H24V18H20Z",b5="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",w5="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",B5="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",P5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",T5="M19,13H5V11H19V13Z",M2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",r2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",R5="M19 19C19 20.11 18.11 21 17 21H7C5.9 21 5 20.11 5 19V12H3V10H21V12H19M8 1.5C6.15 1.5 4.65 3 4.65 4.85C4.65 6.7 6.15 8.2 8 8.2H9.53C9.92 8.2 10.29 8.3 10.61 8.5H12.63C12.05 7.45 10.86 6.75 9.53 6.75H8C7 6.75 6.15 5.77 6.15 4.75C6.15 3.73 7 3 8 3M12.85 2C12.85 3 12 3.85 11 3.85V5.35C12.92 5.35 14.5 6.7 14.89 8.5H16.42C16.12 6.67 14.96 5.15 13.35 4.38C13.97 3.77 14.35 2.93 14.35 2Z",F5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",E5="M21,14V15C21,16.91 19.93,18.57 18.35,19.41L19,22H17L16.5,20C16.33,20 16.17,20 16,20H8C7.83,20 7.67,20 7.5,20L7,22H5L5.65,19.41C4.07,18.57 3,16.91 3,15V14H2V12H20V5A1,1 0 0,0 19,4C18.5,4 18.12,4.34 18,4.79C18.63,5.33 19,6.13 19,7H13A3,3 0 0,1 16,4C16.06,4 16.11,4 16.17,4C16.58,2.84 17.69,2 19,2A3,3 0 0,1 22,5V14H21V14M19,14H5V15A3,3 0 0,0 8,18H16A3,3 0 0,0 19,15V14Z",$5="M20,20A1,1 0 0,1 21,21A1,1 0 0,1 20,22A1,1 0 0,1 19,21A1,1 0 0,1 20,20M16,20A1,1 0 0,1 17,21A1,1 0 0,1 16,22A1,1 0 0,1 15,21A1,1 0 0,1 16,20M12,20A1,1 0 0,1 13,21A1,1 0 0,1 12,22A1,1 0 0,1 11,21A1,1 0 0,1 12,20M8,20A1,1 0 0,1 9,21A1,1 0 0,1 8,22A1,1 0 0,1 7,21A1,1 0 0,1 8,20M4,20A1,1 0 0,1 5,21A1,1 0 0,1 4,22A1,1 0 0,1 3,21A1,1 0 0,1 4,20M6,17A1,1 0 0,1 7,18A1,1 0 0,1 6,19H6A1,1 0 0,1 5,18A1,1 0 0,1 6,17H6M10,17A1,1 0 0,1 11,18A1,1 0 0,1 10,19A1,1 0 0,1 9,18A1,1 0 0,1 10,17M14,17A1,1 0 0,1 15,18A1,1 0 0,1 14,19A1,1 0 0,1 13,18A1,1 0 0,1 14,17M18,17A1,1 0 0,1 19,18A1,1 0 0,1 18,19A1,1 0 0,1 17,18A1,1 0 0,1 18,17M8,14A1,1 0 0,1 9,15A1,1 0 0,1 8,16A1,1 0 0,1 7,15A1,1 0 0,1 8,14M12,14A1,1 0 0,1 13,15A1,1 0 0,1 12,16A1,1 0 0,1 11,15A1,1 0 0,1 12,14M16,14A1,1 0 0,1 17,15A1,1 0 0,1 16,16A1,1 0 0,1 15,15A1,1 0 0,1 16,14M19,12H5V10H19V12M17.92,9H6.08C6.5,6.5 8.5,4.5 11,4.08V2H13V4.08C15.5,4.5 17.5,6.5 17.92,9Z",D5="M15 0L14.38 1.37L13 2L14.38 2.63L15 4L15.63 2.63L17 2L15.63 1.37L15 0M10.5 2L9.41 4.41L7 5.5L9.41 6.59L10.5 9L11.6 6.59L14 5.5L11.6 4.41L10.5 2M18.89 5.14C17.56 5.06 16.04 5.65 14.84 6.84C13.25 8.43 12.75 10.58 13.46 12.11L3.7 21.87L5.11 23.28L12 16.41L18.88 23.29L20.29 21.88L13.41 15L14.88 13.53C16.41 14.24 18.56 13.74 20.15 12.15C22.06 10.24 22.43 7.5 20.96 6.03C20.41 5.5 19.68 5.19 18.89 5.14M3.91 5.5C2.35 7.06 2.35 9.59 3.91 11.16L8.1 15.34L10.93 12.5L3.91 5.5Z",N5="M11,9H9V2H7V9H5V2H3V9C3,11.12 4.66,12.84 6.75,12.97V22H9.25V12.97C11.34,12.84 13,11.12 13,9V2H11V9M16,6V14H18.5V22H21V2C18.24,2 16,4.24 16,6Z",W5="M12.5 7C12.5 5.89 13.39 5 14.5 5H18C19.1 5 20 5.9 20 7V9.16C18.84 9.57 18 10.67 18 11.97V14H12.5V7M6 11.96V14H11.5V7C11.5 5.89 10.61 5 9.5 5H6C4.9 5 4 5.9 4 7V9.15C5.16 9.56 6 10.67 6 11.96M20.66 10.03C19.68 10.19 19 11.12 19 12.12V15H5V12C5 10.9 4.11 10 3 10S1 10.9 1 12V17C1 18.1 1.9 19 3 19V21H5V19H19V21H21V19C22.1 19 23 18.1 23 17V12C23 10.79 21.91 9.82 20.66 10.03Z",I5="M21 9V7C21 5.35 19.65 4 18 4H14C13.23 4 12.53 4.3 12 4.78C11.47 4.3 10.77 4 10 4H6C4.35 4 3 5.35 3 7V9C1.35 9 0 10.35 0 12V17C0 18.65 1.35 20 3 20V22H5V20H19V22H21V20C22.65 20 24 18.65 24 17V12C24 10.35 22.65 9 21 9M14 6H18C18.55 6 19 6.45 19 7V9.78C18.39 10.33 18 11.12 18 12V14H13V7C13 6.45 13.45 6 14 6M5 7C5 6.45 5.45 6 6 6H10C10.55 6 11 6.45 11 7V14H6V12C6 11.12 5.61 10.33 5 9.78V7M22 17C22 17.55 21.55 18 21 18H3C2.45 18 2 17.55 2 17V12C2 11.45 2.45 11 3 11S4 11.45 4 12V16H20V12C20 11.45 20.45 11 21 11S22 11.45 22 12V17Z",_5="M12 22H6A2 2 0 0 1 8 20V8H2V5H16V8H10V20A2 2 0 0 1 12 22M22 2V22H20V15H15V22H13V14A2 2 0 0 1 15 12H20V2Z",U5="M21,17H3V5H21M21,3H3A2,2 0 0,0 1,5V17A2,2 0 0,0 3,19H8V21H16V19H21A2,2 0 0,0 23,17V5A2,2 0 0,0 21,3Z",G5="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z",Q5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",e2="M9,22H17V19.5C19.41,17.87 21,15.12 21,12V4A2,2 0 0,0 19,2H15C13.89,2 13,2.9 13,4V12H3C3,15.09 5,18 9,19.5V22M5.29,14H18.71C18.14,15.91 16.77,17.5 15,18.33V20H11V18.33C9,18 5.86,15.91 5.29,14M15,4H19V12H15V4M16,5V8H18V5H16Z",z5="M10.5,3C8,3 6,5 6,7.5C6,8.11 6.13,8.71 6.37,9.27C5.5,10.12 5,11.28 5,12.5C5,15 7,17 9.5,17C10,17 10.5,16.89 11,16.72V21H13V15.77C13.5,15.91 14,16 14.5,16A5.5,5.5 0 0,0 20,10.5A5.5,5.5 0 0,0 14.5,5C14.41,5 14.33,5 14.24,5C13.41,3.76 12,3 10.5,3M10.5,5C11.82,5 12.91,6.03 13,7.35C13.46,7.12 14,7 14.5,7A3.5,3.5 0 0,1 18,10.5A3.5,3.5 0 0,1 14.5,14C13.54,14 12.63,13.61 11.96,12.91C11.76,14.12 10.72,15 9.5,15A2.5,2.5 0 0,1 7,12.5C7,11.12 7.8,10.54 9,9.79C8.2,8.76 8,8.16 8,7.5A2.5,2.5 0 0,1 10.5,5Z",K5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",q5="M14.83,11.17C16.39,12.73 16.39,15.27 14.83,16.83C13.27,18.39 10.73,18.39 9.17,16.83L14.83,11.17M6,2H18A2,2 0 0,1 20,4V20A2,2 0 0,1 18,22H6A2,2 0 0,1 4,20V4A2,2 0 0,1 6,2M7,4A1,1 0 0,0 6,5A1,1 0 0,0 7,6A1,1 0 0,0 8,5A1,1 0 0,0 7,4M10,4A1,1 0 0,0 9,5A1,1 0 0,0 10,6A1,1 0 0,0 11,5A1,1 0 0,0 10,4M12,8A6,6 0 0,0 6,14A6,6 0 0,0 12,20A6,6 0 0,0 18,14A6,6 0 0,0 12,8Z",j5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",X5="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var t2,i2,F2,Y5,W1,J5,x,C3,E2,$2=m(()=>{t2=globalThis,i2=t2.ShadowRoot&&(t2.ShadyCSS===void 0||t2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,F2=Symbol(),Y5=new WeakMap,W1=class{constructor(C,H,V){if(this._$cssResult$=!0,V!==F2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=H}get styleSheet(){let C=this.o,H=this.t;if(i2&&C===void 0){let V=H!==void 0&&H.length===1;V&&(C=Y5.get(H)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),V&&Y5.set(H,C))}return C}toString(){return this.cssText}},J5=L=>new W1(typeof L=="string"?L:L+"",void 0,F2),x=(L,...C)=>{let H=L.length===1?L[0]:C.reduce((V,M,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(M)+L[r+1],L[0]);return new W1(H,L,F2)},C3=(L,C)=>{if(i2)L.adoptedStyleSheets=C.map(H=>H instanceof CSSStyleSheet?H:H.styleSheet);else for(let H of C){let V=document.createElement("style"),M=t2.litNonce;M!==void 0&&V.setAttribute("nonce",M),V.textContent=H.cssText,L.appendChild(V)}},E2=i2?L=>L:L=>L instanceof CSSStyleSheet?(C=>{let H="";for(let V of C.cssRules)H+=V.cssText;return J5(H)})(L):L});var _0,U0,G0,Q0,z0,K0,o2,H3,q0,j0,I1,_1,w1,V3,C1,B1=m(()=>{$2();$2();({is:_0,defineProperty:U0,getOwnPropertyDescriptor:G0,getOwnPropertyNames:Q0,getOwnPropertySymbols:z0,getPrototypeOf:K0}=Object),o2=globalThis,H3=o2.trustedTypes,q0=H3?H3.emptyScript:"",j0=o2.reactiveElementPolyfillSupport,I1=(L,C)=>L,_1={toAttribute(L,C){switch(C){case Boolean:L=L?q0:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,C){let H=L;switch(C){case Boolean:H=L!==null;break;case Number:H=L===null?null:Number(L);break;case Object:case Array:try{H=JSON.parse(L)}catch{H=null}}return H}},w1=(L,C)=>!_0(L,C),V3={attribute:!0,type:String,converter:_1,reflect:!1,useDefault:!1,hasChanged:w1};Symbol.metadata??=Symbol("metadata"),o2.litPropertyMetadata??=new WeakMap;C1=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,H=V3){if(H.state&&(H.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((H=Object.create(H)).wrapped=!0),this.elementProperties.set(C,H),!H.noAccessor){let V=Symbol(),M=this.getPropertyDescriptor(C,V,H);M!==void 0&&U0(this.prototype,C,M)}}static getPropertyDescriptor(C,H,V){let{get:M,set:r}=G0(this.prototype,C)??{get(){return this[H]},set(e){this[H]=e}};return{get:M,set(e){let t=M?.call(this);r?.call(this,e),this.requestUpdate(C,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??V3}static _$Ei(){if(this.hasOwnProperty(I1("elementProperties")))return;let C=K0(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(I1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(I1("properties"))){let H=this.properties,V=[...Q0(H),...z0(H)];for(let M of V)this.createProperty(M,H[M])}let C=this[Symbol.metadata];if(C!==null){let H=litPropertyMetadata.get(C);if(H!==void 0)for(let[V,M]of H)this.elementProperties.set(V,M)}this._$Eh=new Map;for(let[H,V]of this.elementProperties){let M=this._$Eu(H,V);M!==void 0&&this._$Eh.set(M,H)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let H=[];if(Array.isArray(C)){let V=new Set(C.flat(1/0).reverse());for(let M of V)H.unshift(E2(M))}else C!==void 0&&H.push(E2(C));return H}static _$Eu(C,H){let V=H.attribute;return V===!1?void 0:typeof V=="string"?V:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,H=this.constructor.elementProperties;for(let V of H.keys())this.hasOwnProperty(V)&&(C.set(V,this[V]),delete this[V]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return C3(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,H,V){this._$AK(C,V)}_$ET(C,H){let V=this.constructor.elementProperties.get(C),M=this.constructor._$Eu(C,V);if(M!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:_1).toAttribute(H,V.type);this._$Em=C,r==null?this.removeAttribute(M):this.setAttribute(M,r),this._$Em=null}}_$AK(C,H){let V=this.constructor,M=V._$Eh.get(C);if(M!==void 0&&this._$Em!==M){let r=V.getPropertyOptions(M),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:_1;this._$Em=M;let t=e.fromAttribute(H,r.type);this[M]=t??this._$Ej?.get(M)??t,this._$Em=null}}requestUpdate(C,H,V,M=!1,r){if(C!==void 0){let e=this.constructor;if(M===!1&&(r=this[C]),V??=e.getPropertyOptions(C),!((V.hasChanged??w1)(r,H)||V.useDefault&&V.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(e._$Eu(C,V))))return;this.C(C,H,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,H,{useDefault:V,reflect:M,wrapped:r},e){V&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,e??H??this[C]),r!==!0||e!==void 0)||(this._$AL.has(C)||(this.hasUpdated||V||(H=void 0),this._$AL.set(C,H)),M===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(H){Promise.reject(H)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[M,r]of this._$Ep)this[M]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[M,r]of V){let{wrapped:e}=r,t=this[M];e!==!0||this._$AL.has(M)||t===void 0||this.C(M,void 0,r,t)}}let C=!1,H=this._$AL;try{C=this.shouldUpdate(H),C?(this.willUpdate(H),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(H)):this._$EM()}catch(V){throw C=!1,this._$EM(),V}C&&this._$AE(H)}willUpdate(C){}_$AE(C){this._$EO?.forEach(H=>H.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(H=>this._$ET(H,this[H])),this._$EM()}updated(C){}firstUpdated(C){}};C1.elementStyles=[],C1.shadowRootOptions={mode:"open"},C1[I1("elementProperties")]=new Map,C1[I1("finalized")]=new Map,j0?.({ReactiveElement:C1}),(o2.reactiveElementVersions??=[]).push("2.1.2")});function m3(L,C){if(!_2(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return M3!==void 0?M3.createHTML(C):C}function s1(L,C,H=L,V){if(C===y)return C;let M=V!==void 0?H._$Co?.[V]:H._$Cl,r=Q1(C)?void 0:C._$litDirective$;return M?.constructor!==r&&(M?._$AO?.(!1),r===void 0?M=void 0:(M=new r(L),M._$AT(L,H,V)),V!==void 0?(H._$Co??=[])[V]=M:H._$Cl=M),M!==void 0&&(C=s1(L,M._$AS(L,C.values),M,V)),C}var N2,L3,a2,M3,W2,H1,I2,X0,x1,G1,Q1,_2,a3,D2,U1,r3,e3,l1,t3,i3,A3,U2,i,d3,p3,y,A,o3,v1,n3,z1,A2,P1,Z1,d2,p2,m2,n2,l3,Y0,v3,V1=m(()=>{N2=globalThis,L3=L=>L,a2=N2.trustedTypes,M3=a2?a2.createPolicy("lit-html",{createHTML:L=>L}):void 0,W2="$lit$",H1=`lit$${Math.random().toFixed(9).slice(2)}$`,I2="?"+H1,X0=`<${I2}>`,x1=document,G1=()=>x1.createComment(""),Q1=L=>L===null||typeof L!="object"&&typeof L!="function",_2=Array.isArray,a3=L=>_2(L)||typeof L?.[Symbol.iterator]=="function",D2=`[ 	
\f\r]`,U1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,r3=/-->/g,e3=/>/g,l1=RegExp(`>|${D2}(?:([^\\s"'>=/]+)(${D2}*=${D2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),t3=/'/g,i3=/"/g,A3=/^(?:script|style|textarea|title)$/i,U2=L=>(C,...H)=>({_$litType$:L,strings:C,values:H}),i=U2(1),d3=U2(2),p3=U2(3),y=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),o3=new WeakMap,v1=x1.createTreeWalker(x1,129);n3=(L,C)=>{let H=L.length-1,V=[],M,r=C===2?"<svg>":C===3?"<math>":"",e=U1;for(let t=0;t<H;t++){let o=L[t],a,n,p=-1,d=0;for(;d<o.length&&(e.lastIndex=d,n=e.exec(o),n!==null);)d=e.lastIndex,e===U1?n[1]==="!--"?e=r3:n[1]!==void 0?e=e3:n[2]!==void 0?(A3.test(n[2])&&(M=RegExp("</"+n[2],"g")),e=l1):n[3]!==void 0&&(e=l1):e===l1?n[0]===">"?(e=M??U1,p=-1):n[1]===void 0?p=-2:(p=e.lastIndex-n[2].length,a=n[1],e=n[3]===void 0?l1:n[3]==='"'?i3:t3):e===i3||e===t3?e=l1:e===r3||e===e3?e=U1:(e=l1,M=void 0);let v=e===l1&&L[t+1].startsWith("/>")?" ":"";r+=e===U1?o+X0:p>=0?(V.push(a),o.slice(0,p)+W2+o.slice(p)+H1+v):o+H1+(p===-2?t:v)}return[m3(L,r+(L[H]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),V]},z1=class L{constructor({strings:C,_$litType$:H},V){let M;this.parts=[];let r=0,e=0,t=C.length-1,o=this.parts,[a,n]=n3(C,H);if(this.el=L.createElement(a,V),v1.currentNode=this.el.content,H===2||H===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(M=v1.nextNode())!==null&&o.length<t;){if(M.nodeType===1){if(M.hasAttributes())for(let p of M.getAttributeNames())if(p.endsWith(W2)){let d=n[e++],v=M.getAttribute(p).split(H1),c=/([.?@])?(.*)/.exec(d);o.push({type:1,index:r,name:c[2],strings:v,ctor:c[1]==="."?d2:c[1]==="?"?p2:c[1]==="@"?m2:Z1}),M.removeAttribute(p)}else p.startsWith(H1)&&(o.push({type:6,index:r}),M.removeAttribute(p));if(A3.test(M.tagName)){let p=M.textContent.split(H1),d=p.length-1;if(d>0){M.textContent=a2?a2.emptyScript:"";for(let v=0;v<d;v++)M.append(p[v],G1()),v1.nextNode(),o.push({type:2,index:++r});M.append(p[d],G1())}}}else if(M.nodeType===8)if(M.data===I2)o.push({type:2,index:r});else{let p=-1;for(;(p=M.data.indexOf(H1,p+1))!==-1;)o.push({type:7,index:r}),p+=H1.length-1}r++}}static createElement(C,H){let V=x1.createElement("template");return V.innerHTML=C,V}};A2=class{constructor(C,H){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=H}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:H},parts:V}=this._$AD,M=(C?.creationScope??x1).importNode(H,!0);v1.currentNode=M;let r=v1.nextNode(),e=0,t=0,o=V[0];for(;o!==void 0;){if(e===o.index){let a;o.type===2?a=new P1(r,r.nextSibling,this,C):o.type===1?a=new o.ctor(r,o.name,o.strings,this,C):o.type===6&&(a=new n2(r,this,C)),this._$AV.push(a),o=V[++t]}e!==o?.index&&(r=v1.nextNode(),e++)}return v1.currentNode=x1,M}p(C){let H=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(C,V,H),H+=V.strings.length-2):V._$AI(C[H])),H++}},P1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,H,V,M){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=C,this._$AB=H,this._$AM=V,this.options=M,this._$Cv=M?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,H=this._$AM;return H!==void 0&&C?.nodeType===11&&(C=H.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,H=this){C=s1(this,C,H),Q1(C)?C===A||C==null||C===""?(this._$AH!==A&&this._$AR(),this._$AH=A):C!==this._$AH&&C!==y&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):a3(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==A&&Q1(this._$AH)?this._$AA.nextSibling.data=C:this.T(x1.createTextNode(C)),this._$AH=C}$(C){let{values:H,_$litType$:V}=C,M=typeof V=="number"?this._$AC(C):(V.el===void 0&&(V.el=z1.createElement(m3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===M)this._$AH.p(H);else{let r=new A2(M,this),e=r.u(this.options);r.p(H),this.T(e),this._$AH=r}}_$AC(C){let H=o3.get(C.strings);return H===void 0&&o3.set(C.strings,H=new z1(C)),H}k(C){_2(this._$AH)||(this._$AH=[],this._$AR());let H=this._$AH,V,M=0;for(let r of C)M===H.length?H.push(V=new L(this.O(G1()),this.O(G1()),this,this.options)):V=H[M],V._$AI(r),M++;M<H.length&&(this._$AR(V&&V._$AB.nextSibling,M),H.length=M)}_$AR(C=this._$AA.nextSibling,H){for(this._$AP?.(!1,!0,H);C!==this._$AB;){let V=L3(C).nextSibling;L3(C).remove(),C=V}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},Z1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,H,V,M,r){this.type=1,this._$AH=A,this._$AN=void 0,this.element=C,this.name=H,this._$AM=M,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(C,H=this,V,M){let r=this.strings,e=!1;if(r===void 0)C=s1(this,C,H,0),e=!Q1(C)||C!==this._$AH&&C!==y,e&&(this._$AH=C);else{let t=C,o,a;for(C=r[0],o=0;o<r.length-1;o++)a=s1(this,t[V+o],H,o),a===y&&(a=this._$AH[o]),e||=!Q1(a)||a!==this._$AH[o],a===A?C=A:C!==A&&(C+=(a??"")+r[o+1]),this._$AH[o]=a}e&&!M&&this.j(C)}j(C){C===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},d2=class extends Z1{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===A?void 0:C}},p2=class extends Z1{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==A)}},m2=class extends Z1{constructor(C,H,V,M,r){super(C,H,V,M,r),this.type=5}_$AI(C,H=this){if((C=s1(this,C,H,0)??A)===y)return;let V=this._$AH,M=C===A&&V!==A||C.capture!==V.capture||C.once!==V.once||C.passive!==V.passive,r=C!==A&&(V===A||M);M&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},n2=class{constructor(C,H,V){this.element=C,this.type=6,this._$AN=void 0,this._$AM=H,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(C){s1(this,C)}},l3={M:W2,P:H1,A:I2,C:1,L:n3,R:A2,D:a3,V:s1,I:P1,H:Z1,N:p2,U:m2,B:d2,F:n2},Y0=N2.litHtmlPolyfillSupport;Y0?.(z1,P1),(N2.litHtmlVersions??=[]).push("3.3.3");v3=(L,C,H)=>{let V=H?.renderBefore??C,M=V._$litPart$;if(M===void 0){let r=H?.renderBefore??null;V._$litPart$=M=new P1(C.insertBefore(G1(),r),r,void 0,H??{})}return M._$AI(L),M}});var G2,g,J0,x3=m(()=>{B1();B1();V1();V1();G2=globalThis,g=class extends C1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let H=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=v3(H,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return y}};g._$litElement$=!0,g.finalized=!0,G2.litElementHydrateSupport?.({LitElement:g});J0=G2.litElementPolyfillSupport;J0?.({LitElement:g});(G2.litElementVersions??=[]).push("4.2.2")});var s3=m(()=>{});var u=m(()=>{B1();V1();x3();s3()});var h,Z3=m(()=>{h=L=>(C,H)=>{H!==void 0?H.addInitializer(()=>{customElements.define(L,C)}):customElements.define(L,C)}});function Z(L){return(C,H)=>typeof H=="object"?H7(L,C,H):((V,M,r)=>{let e=M.hasOwnProperty(r);return M.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(M,r):void 0})(L,C,H)}var C7,H7,Q2=m(()=>{B1();C7={attribute:!0,type:String,converter:_1,reflect:!1,hasChanged:w1},H7=(L=C7,C,H)=>{let{kind:V,metadata:M}=H,r=globalThis.litPropertyMetadata.get(M);if(r===void 0&&globalThis.litPropertyMetadata.set(M,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(H.name,L),V==="accessor"){let{name:e}=H;return{set(t){let o=C.get.call(this);C.set.call(this,t),this.requestUpdate(e,o,L,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,L,t),t}}}if(V==="setter"){let{name:e}=H;return function(t){let o=this[e];C.call(this,t),this.requestUpdate(e,o,L,!0,t)}}throw Error("Unsupported decorator location: "+V)}});function b(L){return Z({...L,state:!0,attribute:!1})}var u3=m(()=>{Q2();});var S3=m(()=>{});var u1,T1=m(()=>{u1=(L,C,H)=>(H.configurable=!0,H.enumerable=!0,Reflect.decorate&&typeof C!="object"&&Object.defineProperty(L,C,H),H)});function l2(L,C){return(H,V,M)=>{let r=e=>e.renderRoot?.querySelector(L)??null;if(C){let{get:e,set:t}=typeof V=="object"?H:M??(()=>{let o=Symbol();return{get(){return this[o]},set(a){this[o]=a}}})();return u1(H,V,{get(){let o=e.call(this);return o===void 0&&(o=r(this),(o!==null||this.hasUpdated)&&t.call(this,o)),o}})}return u1(H,V,{get(){return r(this)}})}}var c3=m(()=>{T1();});var h3=m(()=>{T1();});var O3=m(()=>{T1();});var g3=m(()=>{T1();});var f3=m(()=>{T1();});var R=m(()=>{Z3();Q2();u3();S3();c3();h3();O3();g3();f3()});function x2(L,C){return new Date(Date.parse(L)+C*24*3600*1e3).toISOString().slice(0,10)}function w(L){let C=Math.floor(L/60),H=Math.floor(C/60);return C<1?"under a minute":H<1?`${C} min`:H>=48?`${Math.floor(H/24)} days`:C%60?`${H} h ${C%60} min`:`${H} h`}var f,v2,N=m(()=>{"use strict";f=()=>Date.now()/1e3,v2=class{constructor({locale:C,config:H}){this.formats=new Map;let V=Intl.DateTimeFormat().resolvedOptions().timeZone;this.timeZone=C.time_zone==="local"?V:H.time_zone,this.language=C.language;let M=Intl.DateTimeFormat(C.time_format==="system"?[]:C.language,{hour:"numeric"}).resolvedOptions().hour12,r=C.time_format==="12"||C.time_format!=="24"&&M;this.hourCycle=r?"h12":"h23"}format(C,H,V=this.language){let M=V+JSON.stringify(H),{timeZone:r,hourCycle:e}=this,t=this.formats.get(M)??Intl.DateTimeFormat(V,{timeZone:r,hourCycle:e,...H});return this.formats.set(M,t),t.format(C*1e3)}time(C){return this.format(C,{hour:"numeric",minute:"2-digit"})}hour(C){return this.hourCycle==="h12"?this.hourAlone(C):this.time(C)}hourAlone(C){return this.format(C,{hour:"numeric"})}minute(C){return Number(this.format(C,{minute:"numeric"},"en"))}timeOfDay(C){return this.format(C*60,{hour:"numeric",minute:"2-digit",timeZone:"UTC"})}span({start:C,end:H}){return`${this.time(C)} \u2013 ${this.time(H)}`}date(C){return this.format(C,{dateStyle:"short"},"sv")}calendarDay(C){let H={weekday:"short",day:"numeric",month:"short",timeZone:"UTC"};return this.format(Date.parse(C)/1e3,H)}dayName(C){let H=this.date(f());return C===H?"Today":C===x2(H,-1)?"Yesterday":this.calendarDay(C)}dayOf(C){return this.dayName(this.date(C))}}});function K1(L,C,H){L.dispatchEvent(new CustomEvent(C,{detail:H,bubbles:!0,composed:!0}))}function Q(L){L.ctrlKey||L.metaKey||L.shiftKey||(L.preventDefault(),history.pushState(null,"",L.currentTarget.href),K1(window,"location-changed"))}function L1(L){let{code:C,message:H}=L;return C==="unauthorized"?"Your account does not have permission for this.":H??"The connection to Home Assistant was lost."}var t1=m(()=>{"use strict"});var R1=m(()=>{"use strict"});function s(L){return i`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`}function s2(L){return s(V7[L.kind]??G5)}function F(L,C,H,V=!1){return i`<button class="round" aria-label=${C} title=${C} ?disabled=${V} @click=${H}>
    ${s(L)}
  </button>`}var V7,B=m(()=>{"use strict";k();u();V7={bathroom:$5,bedroom:m5,dining_room:_5,hall:c5,kitchen:u5,living_room:I5,office:S5,outdoor:z5,resident:a5,toilet:e2,utility:q5}});function b3(L,C){if(L===null)return{name:"Unavailable",colour:"#8e8e8e",glyph:s(g5)};let H=C.find(e=>e.id===L)?.name??L,V=k3.get(L);if(V)return{name:H,colour:V[0],glyph:s(V[1])};let M=C.filter(e=>!k3.has(e.id)).findIndex(e=>e.id===L),r=H.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();return{name:H,colour:y3[Math.max(M,0)%y3.length],glyph:i`<span class="icon initial" aria-hidden="true">${r}</span>`}}function i1({colour:L,glyph:C}){return i`<span class="badge" style="--colour:${L}">${C}</span>`}function Z2({colour:L,glyph:C,name:H}){return i`<span class="tag" style="--colour:${L}">${C}<span>${H}</span></span>`}var k3,y3,S1=m(()=>{"use strict";k();u();B();k3=new Map([["away",["#78909c",f5]],["sleeping",["#5c6bc0",p5]],["cooking",["#ef6c00",R5]],["eating",["#b88a00",N5]],["washing_dishes",["#009688",D5]],["bathroom",["#00a0b5",O5]],["showering",["#1e88e5",E5]],["toileting",["#a1786a",e2]],["working",["#43a047",y5]],["watching_tv",["#ab47bc",U5]],["relaxing",["#ec407a",W5]],["other",["#8e8e8e",h5]]]),y3=["#e53935","#7e57c2","#8a9122","#0277bd","#c2185b","#2e7d62","#b5651d"]});var W,c1=m(()=>{"use strict";u();W=x`
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none;
    min-height: 40px; padding: 0 12px; border: 0; border-radius: 20px;
    background: none; color: var(--accent); font: inherit; font-weight: 500;
    text-decoration: none; cursor: pointer; -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background-image: linear-gradient(var(--faint) 0 0); }
  }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  button:disabled { opacity: 0.4; cursor: default; }
  .tonal { padding: 0 16px; background-color: color-mix(in srgb, var(--primary-color) 14%, transparent); }
  .filled {
    padding: 0 18px;
    background-color: var(--primary-color); color: var(--text-primary-color);
  }
  .danger { color: var(--error-color); }
  .round { --icon: 24px; width: 40px; padding: 0; color: inherit; }
  .chip {
    --icon: 18px;
    max-width: 100%; min-height: 36px; border: 1px solid var(--line); border-radius: 8px;
    background-color: var(--surface); color: inherit;
  }
  .chip > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .chip[aria-pressed="true"], .picker [aria-pressed="true"] {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 16%, var(--surface));
  }
  .picker { display: grid; grid-template-columns: repeat(auto-fill, minmax(98px, 1fr)); gap: 8px; }
  .picker button {
    --icon: 24px;
    flex-direction: column; gap: 4px; min-height: 68px; padding: 6px 2px;
    border: 2px solid transparent; border-radius: 12px;
    background-color: var(--faint); color: inherit;
    font-size: 12px; font-weight: 400; overflow-wrap: anywhere;
  }
  .picker .icon { color: var(--colour); }
  .picker [aria-pressed="true"] { font-weight: 700; }
  select {
    height: 40px; padding: 0 6px; border: 1px solid var(--line); border-radius: 8px;
    background: var(--surface); color: inherit; font: inherit;
  }
  summary { padding: 8px 0; color: var(--secondary-text-color); cursor: pointer; }
`});var I,h1=m(()=>{"use strict";u();I=x`
  :host {
    --text: var(--primary-text-color);
    --surface: var(--card-background-color);
    --line: var(--divider-color);
    --faint: color-mix(in srgb, var(--text) 6%, transparent);
    /* The theme's primary colour is too pale to read as text on white. */
    --accent: color-mix(in srgb, var(--primary-color) 72%, var(--text));
    --colour: var(--primary-color);
    display: block;
    color: var(--text);
    line-height: 1.45;
  }
  * { box-sizing: border-box; }
  h1, h2, h3, p, ul { margin: 0; padding: 0; overflow-wrap: anywhere; }
  h2 { font-size: 18px; font-weight: 500; }
  h3 { font-size: 14px; font-weight: 500; }
  ul { list-style: none; }
  b { font-weight: 500; }
  .muted { color: var(--secondary-text-color); }
  .small { font-size: 12px; }
  .figure { font-variant-numeric: tabular-nums; white-space: nowrap; }
  .row { display: flex; align-items: center; gap: 12px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; min-width: 0; }
  .stack { display: flex; flex-direction: column; gap: 16px; }
  .stack.tight { gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .cut, .tag > :last-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .icon { flex: none; width: var(--icon, 20px); height: var(--icon, 20px); fill: currentColor; }
  .initial {
    display: inline-grid; place-content: center;
    font-size: calc(var(--icon, 20px) * 0.85); font-weight: 700;
  }
  .badge {
    --icon: calc(var(--badge, 40px) * 0.58);
    display: grid; place-content: center; flex: none;
    width: var(--badge, 40px); height: var(--badge, 40px); border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, transparent);
  }
  .badge .icon, .tag .icon, .tinted > .icon { color: color-mix(in srgb, var(--colour) 85%, var(--text)); }
  .tag {
    --icon: 16px;
    display: inline-flex; align-items: center; gap: 6px; max-width: 100%; height: 26px;
    padding: 0 10px 0 8px; border-radius: 13px; font-size: 12px;
    background: color-mix(in srgb, var(--colour) 14%, transparent);
  }
  .meter { display: block; height: 6px; border-radius: 3px; background: var(--line); overflow: hidden; }
  .meter > span { display: block; height: 100%; border-radius: inherit; background: var(--colour); }
  .segment {
    --icon: 14px;
    display: flex; align-items: center; justify-content: center; gap: 4px; overflow: hidden;
    container-type: inline-size; background: var(--colour); color: #fff;
    box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 60%, transparent);
  }
  @container (max-width: 15px) { .segment > * { display: none; } }

  .note {
    display: flex; gap: 12px; padding: 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--colour) 12%, transparent);
  }
  .note > .icon { color: var(--colour); }
  .problem { --colour: var(--error-color); }
  .empty {
    --badge: 56px;
    display: flex; flex-direction: column; align-items: center; gap: 8px;
    max-width: 440px; margin: auto; padding: 32px 16px; text-align: center;
  }
  .empty h3 { font-size: 16px; }
  .loading { display: grid; gap: 12px; padding: 16px; text-align: center; }
  .bone { height: 36px; border-radius: 8px; background: var(--faint); }
  @media (prefers-reduced-motion: no-preference) {
    .bone { animation: pulse 0.9s ease-in-out infinite alternate; }
    .meter > span { transition: width 0.3s; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`});var o1,z2=m(()=>{"use strict";k();u();R();c1();B();h1();o1=class extends g{constructor(){super(...arguments);this.heading="";this.subheading=""}firstUpdated(){let H=document.activeElement;for(;H?.shadowRoot?.activeElement;)H=H.shadowRoot.activeElement;this.opener=H,this.dialog.showModal()}disconnectedCallback(){super.disconnectedCallback(),this.opener?.focus({preventScroll:!0})}onPointerDown(H){H.target===this.dialog&&this.dialog.close()}render(){return i`<dialog
      aria-labelledby="heading"
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${this.onPointerDown}
    >
      <div class="sheet">
        <header class="row">
          ${F(V2,"Close",()=>this.dialog.close())}
          <div class="grow">
            <h2 id="heading">${this.heading}</h2>
            <div class="muted">${this.subheading}</div>
          </div>
        </header>
        <div class="body"><slot></slot></div>
        <slot name="actions"></slot>
      </div>
    </dialog>`}};o1.styles=[I,W,x`
      :host { display: contents; }
      dialog {
        width: 480px; max-width: 100vw; max-height: none; padding: 0; border: 0;
        border-radius: var(--ha-dialog-border-radius, 24px);
        background: var(--surface); color: inherit;
        box-shadow: 0 8px 32px rgb(0 0 0 / 0.3);
      }
      dialog::backdrop { background: rgb(0 0 0 / 0.5); }
      .sheet { display: flex; flex-direction: column; max-height: 90dvh; }
      header { padding: 12px 24px 8px 12px; gap: 8px; }
      h2 { font-size: 20px; }
      .body { padding: 8px 24px 24px; overflow-y: auto; }
      ::slotted([slot="actions"]) { padding: 0 24px 20px; }
      @media (max-width: 500px) {
        dialog { width: 100vw; margin-bottom: 0; border-radius: 24px 24px 0 0; }
        .sheet { padding-bottom: env(safe-area-inset-bottom); }
        .body { padding-inline: 16px; }
        ::slotted([slot="actions"]) { padding-inline: 16px; }
      }
    `],l([Z()],o1.prototype,"heading",2),l([Z()],o1.prototype,"subheading",2),l([l2("dialog")],o1.prototype,"dialog",2),o1=l([h("home-activity-dialog")],o1)});var u2,w3=m(()=>{"use strict";u2=class{constructor(C,H){this.connection=C;this.timeZone=H}send(C,H={}){return this.connection.sendMessagePromise({type:`home_activity/${C}`,...H})}today(){return this.send("today",{time_zone:this.timeZone})}explain(C){return this.send("explain",{resident:C})}correct(C,H){return this.send("correct",{resident:C,activity:H})}day(C){return this.send("day",{date:C,time_zone:this.timeZone})}labels({start:C,end:H}){return this.send("labels",{start:C,end:H})}saveLabel({id:C,start:H,end:V,activity:M,resident:r}){return this.send("save_label",{label:C??void 0,start:H,end:V,activity:M,resident:r})}deleteLabel(C){return this.send("delete_label",{label:C})}undo(C){return this.send("undo",{edit:C})}answer(C,H){return this.send("answer",{question:C,activity:H})}model(){return this.send("model")}retrain(){return this.send("retrain")}cancelRetrain(){return this.send("cancel_retrain")}goBack(){return this.send("go_back")}gates(){return this.send("gates")}routine(C,H){return this.send("routine",{resident:C,days:H,time_zone:this.timeZone})}}});var S2,B3=m(()=>{"use strict";S2=class{constructor(C,H){this.connection=C;this.receive=H;this.closed=!1;this.forget=()=>{clearTimeout(this.timer),this.unsubscribe=void 0};this.open=async()=>{this.forget();try{this.unsubscribe=await this.connection.subscribeMessage(this.receive,{type:"home_activity/subscribe"},{resubscribe:!1}),this.closed&&this.close()}catch(C){if(this.closed)return;let H=C.code==="unauthorized";this.receive({state:H?"unauthorized":"starting"}),H||(this.timer=window.setTimeout(this.open,5e3))}};C.addEventListener("ready",this.open),C.addEventListener("disconnected",this.forget),this.open()}close(){this.closed=!0,this.connection.removeEventListener("ready",this.open),this.connection.removeEventListener("disconnected",this.forget),this.unsubscribe?.().catch(()=>{}),this.forget()}}});var c2,P3=m(()=>{"use strict";S1();R1();c2=class{constructor(C,H,V){this.status=C;this.api=H;this.clock=V}get residents(){return this.status.people.slice(1)}activity(C){return b3(C,this.status.activities)}person(C){return this.status.people.find(H=>H.id===C)??this.status.people[0]}who(C){return C===""&&this.residents.length?"Everyone":this.person(C).name}areas(C){return this.status.areas.filter(H=>C.includes(H.id))}}});function M7(L,C){return["connection","locale","config","dockedSidebar"].some(V=>L?.[V]!==C?.[V])}var L7,a1,K2=m(()=>{"use strict";u();R();w3();N();B3();P3();L7=2e4;a1=class extends g{connectedCallback(){super.connectedCallback(),this.ticker=window.setInterval(()=>this.requestUpdate("status",void 0),L7),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticker),this.feed?.close(),this.feed=void 0}willUpdate(C){if(this.hass){if(this.isConnected&&(this.feed??=new S2(this.hass.connection,H=>{this.status=H})),C.has("hass")||!this.tools){let H=new v2(this.hass);this.tools=[new u2(this.hass.connection,H.timeZone),H]}this.home=this.status?.state==="ready"?new c2(this.status,...this.tools):void 0}}};l([Z({attribute:!1,hasChanged:M7})],a1.prototype,"hass",2),l([b()],a1.prototype,"status",2)});function j(L,C){let H=V=>100*Math.min(Math.max((V-C.start)/(C.end-C.start),0),1);return`left:${H(L.start)}%;width:${H(L.end)-H(L.start)}%`}function X(L,C="var(--primary-color)"){return i`<span class="meter" aria-hidden="true" style="--colour:${C}">
    <span style="width:${100*L}%"></span>
  </span>`}function h2(L){return L.map(C=>i`<span class="tag">${s2(C)}<span>${C.name}</span></span>`)}function O2(L,C,H,V){return C.length<2?A:i`<div class="wrap" role="group" aria-label=${L}>
    ${C.map(({id:M,name:r})=>i`<button class="chip" aria-pressed=${M===H} @click=${()=>V(M)}>
        ${M===H?s(H2):A}<span>${r}</span>
      </button>`)}
  </div>`}function g2(L,C,H){return i`<div class="picker" role="group" aria-label="Activity">
    ${L.status.activities.map(({id:V})=>{let{colour:M,glyph:r,name:e}=L.activity(V);return i`<button style="--colour:${M}" aria-pressed=${V===H} @click=${()=>C(V)}>
        ${r}<span>${e}</span>
      </button>`})}
  </div>`}var _=m(()=>{"use strict";k();u();B()});function z(L,C,H,V=A){return i`<div class="empty">
    <span class="badge">${s(L)}</span>
    <h3>${C}</h3>
    <p class="muted">${H}</p>
    ${V}
  </div>`}function q1(L,C="Loading\u2026"){return i`<div class="loading" role="status">
    ${Array.from({length:L},()=>i`<div class="bone"></div>`)}
    <span class="muted small">${C}</span>
  </div>`}function f2(L,C){let H=i`<button class="tonal" @click=${C}>Try again</button>`;return i`<div role="alert">
    ${z(J1,"This could not be loaded",L1(L),H)}
  </div>`}function A1(L){return L?i`<p class="note problem" role="alert">${s(J1)}${L}</p>`:A}function k2(L){let C=i`<a class="button tonal" href=${q2} @click=${Q}>Open settings</a>`;switch(L?.state){case"not_set_up":return z(k5,"Home Activity is not running","Add or enable it under Devices & services.",C);case"failed":return z(J1,"Home Activity could not start","Its settings page and Repairs say why.",C);case"starting":return z(Q5,"Getting to know your home","This shows as soon as it is ready.");case"unauthorized":return z(b5,"No access","Your account may not read the entities that Home Activity uses.");default:return q1(3)}}var q2,Y=m(()=>{"use strict";k();u();t1();B();q2="/config/integrations/integration/home_activity"});var S,E,y2,K=m(()=>{"use strict";S=L=>`${Math.round(L*100)}%`,E=(L,C)=>`${L} ${C}${L===1?"":"s"}`,y2=L=>new Intl.ListFormat("en-GB").format(L)});function j2(L){for(let C of T3)if(typeof(L[C]??!0)!="boolean")throw new Error(`${C} must be true or false`)}var T3,r7,R3,F3=m(()=>{"use strict";T3=["show_residents","show_areas","show_today"],r7={title:"Title",entity:"Whose activity",show_residents:"Show each resident",show_areas:"Show the active areas",show_today:"Show today"};R3={schema:[{name:"title",selector:{text:{}}},{name:"entity",selector:{entity:{filter:{integration:"home_activity",domain:"sensor",device_class:"enum"}}}},...T3.map(L=>({name:L,default:!0,selector:{boolean:{}}}))],computeLabel:({name:L})=>r7[L],computeHelper:({name:L})=>L==="entity"?"Leave empty for the whole household.":void 0,assertConfig:j2}});var M1,E3,P,$3,D3=m(()=>{B1();M1={INITIAL:0,PENDING:1,COMPLETE:2,ERROR:3},E3=Symbol(),P=class{get taskComplete(){return this.t||(this.i===1?this.t=new Promise(((C,H)=>{this.o=C,this.h=H})):this.i===3?this.t=Promise.reject(this.l):this.t=Promise.resolve(this.u)),this.t}constructor(C,H,V){this.p=0,this.i=0,(this._=C).addController(this);let M=typeof H=="object"?H:{task:H,args:V};this.v=M.task,this.j=M.args,this.m=M.argsEqual??$3,this.k=M.onComplete,this.A=M.onError,this.autoRun=M.autoRun??!0,"initialValue"in M&&(this.u=M.initialValue,this.i=2,this.O=this.T?.())}hostUpdate(){this.autoRun===!0&&this.S()}hostUpdated(){this.autoRun==="afterUpdate"&&this.S()}T(){if(this.j===void 0)return;let C=this.j();if(!Array.isArray(C))throw Error("The args function must return an array");return C}async S(){let C=this.T(),H=this.O;this.O=C,C===H||C===void 0||H!==void 0&&this.m(H,C)||await this.run(C)}async run(C){let H,V;C??=this.T(),this.O=C,this.i===1?this.q?.abort():(this.t=void 0,this.o=void 0,this.h=void 0),this.i=1,this.autoRun==="afterUpdate"?queueMicrotask((()=>this._.requestUpdate())):this._.requestUpdate();let M=++this.p;this.q=new AbortController;let r=!1;try{H=await this.v(C,{signal:this.q.signal})}catch(e){r=!0,V=e}if(this.p===M){if(H===E3)this.i=0;else{if(r===!1){try{this.k?.(H)}catch{}this.i=2,this.o?.(H)}else{try{this.A?.(V)}catch{}this.i=3,this.h?.(V)}this.u=H,this.l=V}this._.requestUpdate()}}abort(C){this.i===1&&this.q?.abort(C)}get value(){return this.u}get error(){return this.l}get status(){return this.i}render(C){switch(this.i){case 0:return C.initial?.();case 1:return C.pending?.();case 2:return C.complete?.(this.value);case 3:return C.error?.(this.error);default:throw Error("Unexpected status: "+this.i)}}},$3=(L,C)=>L===C||L.length===C.length&&L.every(((H,V)=>!w1(H,C[V])))});var d1=m(()=>{D3()});var e7,O1,N3=m(()=>{"use strict";d1();u();R();N();t1();c1();_();h1();e7=300,O1=class extends g{constructor(){super(...arguments);this.resident="";this.today=new P(this,{task:([H])=>H.today(),args:()=>{let{api:H,status:V}=this.home,{activity:M}=this.home.person(this.resident),r=Math.floor(f()/e7);return[H,V.model_revision,V.label_revision,M,r]}})}stretches(H){let{activity:V,since:M}=this.home.person(this.resident),r=H.stretches[this.resident]??[],e=Math.max(r.at(-1)?.end??H.start,M);return V&&e<f()?[...r,{activity:V,start:e,end:f()}]:r}render(){let H=this.today.value;if(this.today.status===M1.ERROR)return i`<div class="row muted small" role="alert">
        <span class="grow">Today could not be loaded.</span>
        <button @click=${()=>this.today.run()}>Try again</button>
      </div>`;if(!H)return i`<div class="bone" role="status" aria-label="Loading today"></div>`;let{clock:V}=this.home,M=this.stretches(H),r=new Map;for(let{activity:e,start:t,end:o}of M)r.set(e,(r.get(e)??0)+o-t);return i`<a class="strip" href="/home-activity/timeline" aria-label="Open today's timeline" @click=${Q}>
        ${M.map(e=>{let{colour:t,glyph:o,name:a}=this.home.activity(e.activity);return i`<span class="segment" style="--colour:${t};${j(e,H)}"
            title="${a}, ${V.span(e)}">${o}</span>`})}
      </a>
      <div class="hours muted" aria-hidden="true">
        ${[6,12,18].map(e=>{let t=H.start+e*3600;return i`<span style=${j({start:t,end:t},H)}>${V.hour(t)}</span>`})}
      </div>
      <ul class="wrap small" aria-label="Today so far">
        ${[...r].filter(([,e])=>e>=60).sort((e,t)=>t[1]-e[1]).map(([e,t])=>{let{colour:o,glyph:a,name:n}=this.home.activity(e);return i`<li class="tinted" style="--colour:${o}">
              ${a}<span class="cut">${n}</span><span class="muted figure">${w(t)}</span>
            </li>`})}
      </ul>`}};O1.styles=[I,W,x`
      .bone { height: 66px; }
      .strip {
        display: block; position: relative; height: 28px; overflow: hidden;
        border-radius: 8px; background: var(--faint); text-decoration: none;
      }
      .segment { position: absolute; height: 100%; }
      .hours { position: relative; height: 22px; padding-top: 2px; font-size: 11px; }
      .hours span { position: absolute; display: flex; justify-content: center; white-space: nowrap; }
      ul.wrap { gap: 2px 12px; }
      li { --icon: 14px; display: flex; align-items: center; gap: 4px; max-width: 100%; }
    `],l([Z({attribute:!1})],O1.prototype,"home",2),l([Z()],O1.prototype,"resident",2),O1=l([h("home-activity-today")],O1)});var b2,g1,W3=m(()=>{"use strict";d1();k();u();R();S1();c1();B();_();Y();h1();K();b2=(L,C,H)=>C.length?i`<section class="stack tight"><h3>${L}</h3><div class=${H}>${C}</div></section>`:A,g1=class extends g{constructor(){super(...arguments);this.resident="";this.explanation=new P(this,{task:([H])=>this.home.api.explain(H),args:()=>[this.resident,this.home.person(this.resident).activity]})}render(){let{status:H,value:V,error:M}=this.explanation;return H===M1.ERROR?f2(M,()=>this.explanation.run()):V?this.content(V):q1(3)}content(H){let V=this.home.activity(H.activity),M=[...H.supporting,...H.opposing].map(({weight:t})=>Math.abs(t)),r=(t,o)=>a=>i`<div class="row tinted" style="--colour:${o}">
        ${s(t)}<p class="grow">${a.text}</p>
        ${X(Math.abs(a.weight)/Math.max(...M),o)}
      </div>`,e=H.runners_up.filter(([,t])=>t>=.005).map(([t,o])=>{let a=this.home.activity(t);return Z2({...a,name:`${a.name} ${S(o)}`})});return i`<div class="stack">
      ${this.home.person(this.resident).told?i`<p class="note">${s(M2)}Someone said what is happening, and that holds for now.</p>`:A}
      <div class="row">
        ${i1(V)}<h2 class="grow">${V.name}</h2>
        <span class="muted figure">${S(H.confidence)} sure</span>
      </div>
      ${M.length?A:i`<p class="muted">No sensor stands out. It goes by the time of day and what came before.</p>`}
      ${b2("Speaks for it",H.supporting.map(r(r2,"var(--success-color)")),"stack tight")}
      ${b2("Speaks against it",H.opposing.map(r(T5,"var(--error-color)")),"stack tight")}
      ${b2("It could also be",e,"wrap")}
      ${b2("Active areas",h2(this.home.areas(H.forwarded)),"wrap")}
    </div>`}};g1.styles=[I,W,x`.meter { flex: none; width: 72px; }`],l([Z({attribute:!1})],g1.prototype,"home",2),l([Z()],g1.prototype,"resident",2),g1=l([h("home-activity-why")],g1)});var _3={};o5(_3,{Card:()=>J});var J,I3,U3=m(()=>{"use strict";k();u();R();N();t1();R1();S1();c1();z2();B();K2();_();Y();h1();K();F3();N3();W3();J=class extends a1{constructor(){super(...arguments);this.config={}}setConfig(H){j2(H),this.config=H}getCardSize(){return 4+(this.home?.residents.length??0)}getGridOptions(){return{columns:12,min_columns:9}}render(){return i`<ha-card>
        ${this.config.title?i`<h1 class="cut">${this.config.title}</h1>`:A}
        ${this.home?this.content(this.home):k2(this.status)}
      </ha-card>
      ${this.home?this.dialog(this.home):A}`}content(H){let{entity:V,show_residents:M=!0,show_areas:r=!0,show_today:e=!0}=this.config,{people:t,forwarded:o}=H.status,a=V?t.find(d=>d.entity_id===V):t[0];if(!a){let d=`${V} is not one of Home Activity's. Edit the card to pick another.`;return z(A5,"No such activity sensor",d)}let n=M&&a.id===""?H.residents:[],p=H.areas(o);return i`<div class="stack content">
      <ul class="stack tight">
        ${[a,...n].map(d=>this.person(H,d,d===a))}
      </ul>
      ${r?i`<div class="wrap areas" role="group" aria-label="Active areas">
              <span class="muted small">${p.length?"Active areas":"All areas are quiet"}</span>
              ${h2(p)}
            </div>`:A}
      ${e?i`<home-activity-today .home=${H} .resident=${a.id}></home-activity-today>`:A}
      ${a.can_label?this.invitation(H):A}
    </div>`}person(H,V,M){let r=H.activity(V.activity),e=(t,o)=>i`<button
      aria-label="${o} ${V.name}"
      @click=${()=>{this.asking={what:t,resident:V.id}}}
    >${o}</button>`;return i`<li class="row person ${M?"main":""}">
      ${i1(r)}
      <div class="grow">
        <div class="name muted small cut">${V.name}</div>
        <div class="activity cut" title=${r.name}>${r.name}</div>
        <div class="muted small">
          ${V.activity?`${V.told?"As told":`${S(V.confidence)} sure`} \xB7 ${w(f()-V.since)}`:"No sensor can be seen"}
        </div>
      </div>
      <div class="asks">
        ${V.activity?e("why","Why?"):A}
        ${V.can_label?e("wrong","Wrong?"):A}
      </div>
    </li>`}invitation({status:{questions:H,taught:V}}){return V&&!H.length?A:i`<a class="button tonal invitation" href="/home-activity/timeline" @click=${Q}>
      <span class="grow">
        ${H.length?`${E(H.length,"question")} for you`:"These are first guesses. Teach it"}
      </span>
      ${s(b1)}
    </a>`}dialog(H){if(!this.asking)return A;let{what:V,resident:M,error:r}=this.asking,e=H.person(M),t=()=>{this.asking=void 0};if(V==="why")return i`<home-activity-dialog heading="Why this answer?" subheading=${e.name} @closed=${t}>
        <home-activity-why .home=${H} .resident=${M}></home-activity-why>
      </home-activity-dialog>`;let o=a=>H.api.correct(M,a).then(t,n=>{this.asking={what:V,resident:M,error:L1(n)}});return i`<home-activity-dialog heading="What is happening?" subheading=${H.who(M)} @closed=${t}>
      <div class="stack">${A1(r)}${g2(H,o)}</div>
    </home-activity-dialog>`}};J.getConfigForm=()=>R3,J.getStubConfig=()=>({}),J.styles=[I,W,x`
      ha-card { display: block; height: 100%; }
      h1 { padding: 16px 16px 0; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
      .content { gap: 12px; padding: 16px; }
      .person { line-height: 1.3; }
      .person:not(.main) .badge { margin-inline: 8px; }
      .activity { font-weight: 500; }
      .main { --badge: 56px; }
      .main .activity { font-size: 22px; font-weight: 400; }
      .main:not(:last-child) { padding-bottom: 12px; margin-bottom: 4px; border-bottom: 1px solid var(--line); }
      .asks { display: flex; margin-inline: -8px; }
      .asks button { padding: 0 8px; }
      .areas { min-height: 26px; gap: 6px; }
      .invitation { border-radius: 10px; padding-inline: 12px 8px; }
    `],l([b()],J.prototype,"config",2),l([b()],J.prototype,"asking",2),J=l([h("home-activity-card")],J);I3=window;I3.customCards??=[];I3.customCards.push({type:"home-activity-card",name:"Home Activity",description:"What everyone at home is doing, and why. Correct it in two taps.",preview:!0})});var Q3,t7,j1,G3,X2,z3,H6,V6,K3=m(()=>{V1();Q3=Symbol.for(""),t7=L=>{if(L?.r===Q3)return L?._$litStatic$},j1=(L,...C)=>({_$litStatic$:C.reduce((H,V,M)=>H+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+L[M+1],L[0]),r:Q3}),G3=new Map,X2=L=>(C,...H)=>{let V=H.length,M,r,e=[],t=[],o,a=0,n=!1;for(;a<V;){for(o=C[a];a<V&&(r=H[a],(M=t7(r))!==void 0);)o+=M+C[++a],n=!0;a!==V&&t.push(r),e.push(o),a++}if(a===V&&e.push(C[V]),n){let p=e.join("$$lit$$");(C=G3.get(p))===void 0&&(e.raw=e,G3.set(p,C=e)),H=t}return L(C,...H)},z3=X2(i),H6=X2(d3),V6=X2(p3)});var q3=m(()=>{K3()});var U,X1=m(()=>{"use strict";d1();u();R();t1();_();Y();U=class extends g{constructor(){super(...arguments);this.resident=""}loaded(H,V){return H.status===M1.ERROR?i`<div class="card">${f2(H.error,()=>H.run())}</div>`:H.value===void 0?i`<div class="card">${q1(5)}</div>`:V(H.value)}whose(H,V=this.resident){return O2("Whose activity",H,V,M=>K1(this,"resident-chosen",M))}};l([Z({attribute:!1})],U.prototype,"home",2),l([Z()],U.prototype,"resident",2)});var G,f1=m(()=>{"use strict";u();c1();h1();G=[I,W,x`
    .card {
      min-width: 0; padding: 16px;
      border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--line));
      border-radius: var(--ha-card-border-radius, 12px);
      background: var(--ha-card-background, var(--surface));
      box-shadow: var(--ha-card-box-shadow, none);
    }
    .columns {
      display: grid; gap: 16px;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr));
    }
    .between { justify-content: space-between; }
    .lines > li { padding-block: 10px; border-top: 1px solid var(--line); }
    .lines > li:last-child { padding-bottom: 0; }
    .big { font-size: 28px; line-height: 1.2; }
    .stale { opacity: 0.5; }
  `]});var j3,i7,o7,Y1,X3=m(()=>{"use strict";d1();k();u();R();S1();B();_();Y();K();X1();f1();j3=6,i7={no_data:"It has no history yet",constant:"It never changes",uninformative:"It says nothing about any activity",new:"It is new, and joins at the next retrain",excluded:"It is left out in the options"},o7={unavailable:"Unavailable for a day or more",stuck:"Seems to be stuck",silent:"Has gone silent"},Y1=class extends U{constructor(){super(...arguments);this.gates=new P(this,{task:([H])=>H.gates(),args:()=>[this.home.api,this.home.status.model_revision]})}render(){return this.home.status.areas.length?this.loaded(this.gates,V=>this.content(V)):i`<div class="card">${z(L2,"No areas yet","Give your sensors an area in Home Assistant, and it appears here by itself.")}</div>`}content({reduction:H,gates:V}){return i`<div class="stack">
      <section class="card row intro">
        <div><div class="big figure">${S(H)}</div><div class="muted small">held back</div></div>
        <p class="grow">
          Each area has a gate, which opens only when something there looks like an activity.
          <span class="muted">Holding the rest back keeps quiet rooms from confusing the answer.</span>
        </p>
      </section>
      <div class="columns">
        ${this.home.status.areas.map(M=>{let r=V.find(({id:e})=>e===M.id);return r?this.area(M,r):A})}
      </div>
    </div>`}area(H,V){let M=this.home.status.forwarded.includes(H.id),[r,e]=[V.entities.slice(0,j3),V.entities.slice(j3)];return i`<section class="card stack" aria-label=${H.name}>
      <div class="row ${M?"":"closed"}">
        <span class="badge">${s2(H)}</span>
        <h2 class="grow">${H.name}</h2>
        <span class="tag"><span>${M?"Open now":"Closed now"}</span></span>
      </div>
      ${V.held_back===null?i`<p class="muted">Nothing here is in use, so this area has no gate yet.</p>`:i`<div class="stack tight">
              <div class="row between"><h3>Held back</h3><span class="figure">${S(V.held_back)} of the time</span></div>
              ${X(V.held_back)}
            </div>
            <div class="stack tight">
              <h3>Opens for</h3>
              <div class="wrap">
                ${V.opened_by.map(t=>Z2(this.home.activity(t)))}
                ${V.opened_by.length?A:i`<span class="muted">No activity so far</span>`}
              </div>
            </div>`}
      ${r.length?i`<div>
              <h3>What matters</h3>${this.entities(r)}
              ${e.length?i`<details><summary>${e.length} more</summary>${this.entities(e)}</details>`:A}
            </div>`:A}
      ${V.ignored.length?i`<details ?open=${V.ignored.length<=3}>
              <summary class="heading">Ignored (${V.ignored.length})</summary>
              <ul>${V.ignored.map(({name:t,entity_id:o,reason:a})=>i`<li title=${o}>
                  <p>${t}</p><p class="muted small">${i7[a]}</p>
                </li>`)}</ul>
            </details>`:A}
    </section>`}entities(H){return i`<ul>${H.map(({name:V,entity_id:M,importance:r,ailment:e})=>i`<li class="row" title=${M}>
        <div class="grow">
          <p>${V}</p>
          ${e?i`<p class="ailment tinted small">${s(d5)}${o7[e]}</p>`:A}
        </div>
        ${X(r)}<span class="share muted small figure">${S(r)}</span>
      </li>`)}</ul>`}};Y1.styles=[G,x`
      .intro { gap: 20px; }
      .closed { --colour: var(--secondary-text-color); }
      li { margin-top: 6px; }
      li .meter { flex: none; width: 80px; }
      .share { width: 30px; text-align: end; }
      .heading { padding: 0; color: inherit; font-weight: 500; }
      .ailment { --colour: var(--warning-color); --icon: 14px; display: flex; align-items: center; gap: 4px; }
    `],Y1=l([h("home-activity-areas")],Y1)});function Y2(L){let C=L.length-Y3;return y2(C>1?[...L.slice(0,Y3),`${C} more`]:L)}function a7(L,{changes:C,rejected:H,residents:V}){if(H)return[`Nothing: the new model did worse on your labels (${`${S(H.challenger)} against ${S(H.incumbent)}`}), so this one stays.`];if(!C)return["This is the first model."];let{examples:M,learned:r,forgotten:e,now_used:t,no_longer_used:o}=C,a=d=>Y2(d.map(v=>L.activity(v).name)),n=V.map(({id:d,accuracy:v,previous_accuracy:c})=>{let T=V.length>1?` for ${L.person(d).name}`:"";if(v===null)return!1;if(c===null)return`It has its first score${T}.`;let[y1,N1]=[S(c),S(v)];return y1!==N1&&`It is right ${N1} of the time${T}, and was ${y1}.`}),p=[M>0&&`It learned from ${E(M,"more example")}.`,M<0&&`It has ${E(-M,"example")} fewer.`,r.length>0&&`It now knows ${a(r)}.`,e.length>0&&`It no longer knows ${a(e)}.`,...n,t.length>0&&`It now uses ${Y2(t)}.`,o.length>0&&`It no longer uses ${Y2(o)}.`].filter(d=>d!==!1);return p.length?p:["Nothing that shows: the examples, entities and scores are the same."]}function J3(L,C){return i`<ul class="changes">${a7(L,C).map(H=>i`<li>${H}</li>`)}</ul>`}var Y3,C0=m(()=>{"use strict";u();K();Y3=3});function J2(L){return L>=.9?"Very good":L>=.75?"Good":L>=.5?"Fair":"Poor"}function A7(L,{score:C,mistaken_for:H,examples:V}){if(!C)return i`<p class="muted">${V?"Too few labels to test it on.":"No labels yet, so this is a guess."}</p>`;let M=H.map(({activity:r,share:e})=>`${L.activity(r).name} (${S(e)})`);return i`<p>
      ${C.recall?`Notices ${S(C.recall)} of it, and is right ${S(C.precision)} of the times it says so.`:"Never noticed it in the test."}
    </p>
    ${M.length?i`<p class="muted">Mistaken for ${y2(M)}.</p>`:A}`}function d7(L,C,H){let V=L.activity(C.activity),{score:M,examples:r,previous_f1:e}=C,t=M&&e!==null?J2(e):void 0;return i`<li class="result">
    ${i1(V)}
    <div class="name"><h3>${V.name}</h3><p class="muted small">${E(r,"example")}</p></div>
    <div class="grade">
      ${M?i`<b>${J2(M.f1)}</b>
              ${t&&t!==J2(M.f1)?i`<span class="muted small">was ${t.toLowerCase()}</span>`:A}
              ${X(M.f1,V.colour)}`:i`<span class="muted">Not tested</span>`}
    </div>
    <div class="story">
      ${A7(L,C)}
      ${C.needs_examples?i`<span class="tag"><span>${r<H?`Needs ${E(H-r,"more example")}`:"Needs more examples"}</span></span>`:A}
    </div>
  </li>`}function H0(L,{activities:C},H){return i`<section class="card stack tight">
    <h2>Each activity</h2>
    <ul class="lines">${C.map(V=>d7(L,V,H))}</ul>
  </section>`}var V0,L0=m(()=>{"use strict";u();S1();_();K();V0=x`
  .result { display: grid; grid-template-columns: 40px 150px 150px 1fr; gap: 4px 16px; align-items: center; }
  .grade .meter { margin-top: 4px; }
  .story { display: grid; grid-template-columns: 1fr auto; align-items: center; padding-inline-start: 8px; }
  .story p { grid-column: 1; }
  .story .tag { --colour: var(--warning-color); grid-area: 1 / 2 / span 2; }
  @media (max-width: 1100px) {
    .result { grid-template-columns: 40px 1fr 130px; column-gap: 12px; }
    .story { display: block; grid-column: 2 / -1; padding: 0; }
    .story .tag { margin-top: 4px; }
  }
`});var F1,M0=m(()=>{"use strict";d1();k();u();R();N();t1();B();_();Y();K();X1();f1();C0();L0();F1=class extends U{constructor(){super(...arguments);this.cancelled=!1;this.info=new P(this,{task:([H])=>H.model(),args:()=>[this.home.api,this.home.status.model_revision]})}async attempt(H){this.error=void 0,this.cancelled=!1;try{await H}catch(V){this.cancelled||(this.error=L1(V))}}cancel(){this.attempt(this.home.api.cancelRetrain()),this.cancelled=!0}render(){return this.loaded(this.info,H=>{let V=H.residents.find(({id:r})=>r===this.resident)??H.residents[0],M=H.residents.map(({id:r})=>this.home.person(r));return i`<div class="stack">
        ${this.whose(M,V?.id)}
        <div class="top">
          <section class="card stack between">${this.verdict(V)}</section>
          <section class="card stack between">${this.training(H)}</section>
        </div>
        ${V?H0(this.home,V,H.enough_examples):A}
      </div>`})}verdict(H){let V=i`<div><a class="button tonal" href="/home-activity/timeline" @click=${Q}>
      ${s(F5)}Teach it on the timeline
    </a></div>`;return!H||H.accuracy===null?i`<div class="stack tight">
          <h2>Too few labels to say how good it is</h2>
          <p class="muted">
            ${this.home.status.taught?"It has learned from your labels, but a fair test needs labelled days that it did not train on. Label a little on a few more days.":"This is a starter model, which goes by what is true of most homes. Confirm or correct a few episodes a day, and it learns yours."}
          </p>
        </div>${V}`:i`<div class="stack tight">
        <h2>How good it is</h2>
        <div class="big">Right ${S(H.accuracy)} of the time</div>
        ${X(H.accuracy)}
        <p class="muted">
          Tested on ${w(H.minutes*60)} of your labels, from days that it did not train on.
        </p>
      </div>${V}`}training(H){let{clock:V,api:M,status:r}=this.home,{progress:e}=r,t=e!==null;return i`<div class="stack tight">
        <div>
          <h2>What the last retrain changed</h2>
          <p class="muted">
            Model in use: ${H.imported?"imported":"trained"}
            ${V.dayOf(H.trained_at).replace(/^(Today|Yesterday)$/,o=>o.toLowerCase())}
            at ${V.time(H.trained_at)}
          </p>
        </div>
        ${J3(this.home,H)}
        ${t?A:A1(this.error??H.error??void 0)}
      </div>
      <div class="stack tight">
        ${t?i`<div role="progressbar" aria-label="Retraining" aria-valuenow=${Math.round(100*e)}>
                <div class="row between small"><span>Retraining…</span><span class="figure">${S(e)}</span></div>
                ${X(e)}
              </div>`:A}
        ${r.is_admin?i`<div class="wrap">
                <button class=${t?"tonal":"filled"} @click=${()=>t?this.cancel():this.attempt(M.retrain())}>
                  ${t?"Cancel":"Retrain"}
                </button>
                <button ?disabled=${t||!H.changes} @click=${()=>this.attempt(M.goBack())}>Go back a model</button>
              </div>`:i`<p class="muted small">It retrains by itself every night. Only an administrator can retrain it now.</p>`}
      </div>`}};F1.styles=[G,V0,x`
      .top { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr)); }
      .changes { padding-inline-start: 18px; list-style: disc; }
    `],l([b()],F1.prototype,"error",2),F1=l([h("home-activity-model")],F1)});function m7(L){let C=C5(L.flatMap(H=>Object.values(H.hours)))/24;return[...new Set(L.flatMap(H=>Object.keys(H.hours)))].map(H=>[H,C5(L.map(V=>V.hours[H]??0))/C]).sort((H,V)=>V[1]-H[1])}var p7,C5,k1,r0=m(()=>{"use strict";d1();k();u();R();N();B();_();Y();K();X1();f1();p7=[1,2,4,8].map(L=>({id:`${7*L}`,name:E(L,"week")})),C5=L=>L.reduce((C,H)=>C+H,0);k1=class extends U{constructor(){super(...arguments);this.period="14";this.routine=new P(this,{task:([H,V,M])=>H.routine(V,Number(M)),args:()=>{let{api:H,status:V}=this.home;return[H,this.resident,this.period,V.label_revision,V.model_revision]}})}render(){return i`<div class="stack">
      <div class="wrap between">
        ${this.whose(this.home.status.people)}
        ${O2("Period",p7,this.period,H=>{this.period=H})}
      </div>
      ${this.loaded(this.routine,H=>this.content(H))}
    </div>`}content({days:H,usual:V}){if(!H.length)return i`<div class="card">${z(C2,"No routine yet","Each day appears here as it is recognised. Look again tomorrow.")}</div>`;let M=(t,o,a,n)=>i`<section class="card row" style="--colour:${o}">
        <span class="badge">${s(t)}</span>
        <div class="grow">
          <h3 class="muted">${a}</h3>
          <div class="big figure">${n===void 0?"\u2013":this.home.clock.timeOfDay(n)}</div>
          <div class="muted small">${V?`Over ${E(V.nights,"night")}`:"Needs three nights"}</div>
        </div>
      </section>`,r=m7(H),e=r.find(([t])=>t===this.only)?.[0];return i`<div class="tiles">
        ${M(j5,"#5c6bc0","Usual bedtime",V?.bed)}
        ${M(X5,"#ef6c00","Usually up at",V?.wake)}
      </div>
      <section class="card stack">
        <div>
          <h2>Hours a day</h2>
          <p class="muted">The daily average of each activity. Pick one to follow it from day to day.</p>
        </div>
        <div class="wrap" role="group" aria-label="Activity">
          ${r.map(([t,o])=>this.key(t,o,t===e))}
        </div>
        ${this.chart(H,e?[e]:r.map(([t])=>t),e)}
      </section>`}key(H,V,M){let{colour:r,glyph:e,name:t}=this.home.activity(H);return i`<button class="chip tinted key" style="--colour:${r}" aria-pressed=${M} @click=${()=>{this.only=M?void 0:H}}>
      ${e}<span class="cut">${t}</span><span class="muted">${w(V*3600)}</span>
    </button>`}chart(H,V,M){let{clock:r}=this.home,e=H.map(o=>C5(V.map(a=>o.hours[a]??0))),t=Math.max(M?0:24,...e);return i`<table class=${M?"":"all"}>
      <tr class="muted small">
        <th scope="col">Day</th><th scope="col" class="hours">Hours</th>
        <th scope="col" class="last">${M?"Total":"The night before"}</th>
      </tr>
      ${H.map((o,a)=>{let n=e[a]?w(e[a]*3600):"\u2013";return i`<tr>
          <th scope="row" class="small figure">${r.dayName(o.date)}</th>
          <td><div class="bar">${V.map(p=>this.segment(p,o.hours[p],t))}</div></td>
          <td class="last muted small figure">${M?n:o.night?r.span(o.night):"\u2013"}</td>
        </tr>`})}
    </table>`}segment(H,V,M){if(!V)return A;let{colour:r,glyph:e,name:t}=this.home.activity(H),o=`${t}, ${w(V*3600)}`;return i`<span class="segment" role="img" aria-label=${o} title=${o}
      style="--colour:${r};width:${100*V/M}%">${e}<b class="small figure">${V.toFixed(1)}</b></span>`}};k1.styles=[G,x`
      .tiles { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .key { gap: 4px; padding: 0 8px; font-size: 12px; font-weight: 400; }
      .key > :last-child { flex: none; }
      table { width: 100%; border-spacing: 0 4px; }
      th, td { padding: 0; font-weight: 400; text-align: start; white-space: nowrap; }
      th:first-child { padding-inline-end: 12px; }
      .hours { width: 100%; }
      .last { padding-inline-start: 12px; text-align: end; }
      .bar { display: flex; height: 26px; overflow: hidden; border-radius: 6px; background: var(--faint); }
      @container (max-width: 46px) { .segment b { display: none; } }
      @media (max-width: 600px) {
        .tiles { gap: 8px; }
        .tiles .badge, .all .last { display: none; }
      }
    `],l([b()],k1.prototype,"period",2),l([b()],k1.prototype,"only",2),k1=l([h("home-activity-routine")],k1)});var r1,E1,p1,w2=m(()=>{r1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},E1=L=>(...C)=>({_$litDirective$:L,values:C}),p1=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,H,V){this._$Ct=C,this._$AM=H,this._$Ci=V}_$AS(C,H){return this.update(C,H)}update(C,H){return this.render(...H)}}});var n7,H5,e0=m(()=>{V1();w2();n7={},H5=E1(class extends p1{constructor(){super(...arguments),this.ot=n7}render(L,C){return C()}update(L,[C,H]){if(Array.isArray(C)){if(Array.isArray(this.ot)&&this.ot.length===C.length&&C.every((V,M)=>V===this.ot[M]))return y}else if(this.ot===C)return y;return this.ot=Array.isArray(C)?Array.from(C):C,this.render(C,H)}})});var t0=m(()=>{e0()});function i0(L){return H5(L,()=>{let C=Math.max(...L,4),H=L.map((V,M)=>V?`M${M+.15} 1v${-Math.sqrt(V/C).toFixed(2)}h.7V1z`:"");return i`<svg class="bars" viewBox="0 0 ${L.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${H.join("")}></path>
    </svg>`})}function l7({entities:L}){return L.length?L.map(({name:C,changes:H})=>i`<div class="title entity muted small" title=${C}><span>${C}</span></div>
      <div class="lane" role="img" aria-label="${C}: ${E(V5(H),"change")}">${i0(H)}</div>`):i`<div class="title"></div><div class="lane"><span class="hint muted small">No sensor changed</span></div>`}function o0(L,C,H,V){return L.status.areas.map(({id:M,name:r})=>{let e=C.areas.find(a=>a.id===M);if(!e)return A;let t=V5(e.open.map(({start:a,end:n})=>n-a)),o=`${t?`open for ${w(t)}`:"never open"}, ${E(V5(e.changes),"change")}`;return i`<div class="title">
        <button class="area" title=${r} aria-expanded=${M===H} @click=${()=>V(M)}>
          ${s(M===H?x5:b1)}<span class="cut">${r}</span>
        </button>
      </div>
      <div class="lane" role="img" aria-label="${r}: ${o}">
        ${H5([e,L.clock],()=>e.open.map(a=>i`<span class="open" style=${j(a,C)} title="Open ${L.clock.span(a)}"></span>`))}
        ${i0(e.changes)}
      </div>
      ${M===H?l7(e):A}`})}var V5,a0,A0=m(()=>{"use strict";k();u();t0();N();B();_();K();V5=L=>L.reduce((C,H)=>C+H,0);a0=x`
  .area {
    --icon: 16px;
    justify-content: start; gap: 2px; width: 100%; min-height: 32px; padding: 0; border-radius: 4px;
    color: inherit; font-size: 13px; font-weight: 400; outline-offset: -2px;
  }
  .entity { padding-inline-start: 18px; line-height: 1.1; }
  .entity span { max-height: 2.3em; overflow: hidden; }
  .open {
    background: color-mix(in srgb, var(--primary-color) 24%, transparent);
    border-top: 2px solid var(--primary-color);
  }
  .lane .open { position: absolute; top: 4px; bottom: 0; }
  .bars {
    position: absolute; bottom: 0; width: 100%; height: 20px; pointer-events: none;
    fill: var(--secondary-text-color);
  }
  .legend { gap: 4px 16px; margin-top: 12px; }
  .legend i { display: inline-block; width: 14px; height: 12px; margin-inline-end: 6px; vertical-align: -1px; }
  .legend .busy { background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px); }
  .tip { flex: 1 1 260px; text-align: end; }
  @media (max-width: 600px) {
    .area { font-size: 12px; }
    .entity { padding-inline-start: 4px; font-size: 11px; }
    .tip { text-align: start; }
  }
`});var d0,p0=m(()=>{"use strict";u();d0=x`
  :host { --title: 132px; }
  .tools { gap: 4px; margin-bottom: 8px; }
  .scroller { overflow-x: auto; scrollbar-width: thin; direction: ltr; scroll-padding-left: var(--title); }
  .lanes {
    position: relative; display: grid; grid-template-columns: var(--title) minmax(0, 1fr);
    width: calc(var(--title) + (100% - var(--title)) * var(--zoom));
    user-select: none; -webkit-user-select: none;
  }
  .title {
    position: sticky; left: 0; z-index: 2; display: flex; align-items: center; min-width: 0;
    padding-inline-end: 6px; background: var(--surface);
  }
  .axis { position: relative; height: 22px; overflow: hidden; font-size: 11px; }
  .axis span { position: absolute; bottom: 0; padding: 0 0 2px 4px; border-left: 1px solid var(--line); white-space: nowrap; }
  .lane {
    position: relative; min-height: 32px; border-bottom: 1px solid var(--line);
    background: linear-gradient(90deg, var(--faint) 1px, transparent 0) 0 0 / var(--tick) 100%;
  }
  .tall { height: 52px; }
  .labels { background-color: color-mix(in srgb, var(--text) 3%, transparent); }
  /* A sideways swipe here labels. Everywhere else it scrolls. */
  .editable, .editable * { touch-action: pan-y; }
  .editable { cursor: crosshair; }
  .hint {
    position: sticky; left: var(--title); display: inline-flex; align-items: center;
    height: 100%; padding-inline: 12px; pointer-events: none;
  }
  .overlay { position: absolute; inset: 22px 0 0 var(--title); pointer-events: none; overflow: hidden; }
  .future {
    position: absolute; height: 100%; border-left: 2px solid var(--error-color);
    background: repeating-linear-gradient(135deg, var(--faint) 0 1px, transparent 1px 7px);
  }

  .block {
    --icon: 16px;
    position: absolute; top: 6px; bottom: 6px; gap: 4px; min-width: 2px; min-height: 0; padding: 0;
    container-type: inline-size; border-radius: 4px;
    background-color: color-mix(in srgb, var(--colour) 30%, var(--surface));
    box-shadow: inset 0 -3px var(--colour), 0 0 0 0.5px var(--surface);
    color: inherit; font-size: 12px;
  }
  .block:focus-visible { z-index: 1; }
  .labels .fixed {
    background-image: repeating-linear-gradient(135deg, var(--faint) 0 4px, transparent 4px 8px);
  }
  @container (max-width: 76px) { .block .name { display: none; } }
  @container (max-width: 15px) { .block .icon { display: none; } }
  .handle { position: absolute; top: 0; bottom: 0; width: min(10px, 30%); cursor: ew-resize; }
  .handle.start { left: 0; }
  .handle.end { right: 0; }
  .handle::after {
    content: ""; position: absolute; inset: 12px calc(50% - 1px) 14px;
    border-radius: 1px; background: var(--text); opacity: 0;
  }
  .block:hover .handle::after { opacity: 0.6; }
  @media (pointer: coarse) {
    .handle { width: min(20px, 30%); }
    @container (min-width: 36px) { .handle::after { opacity: 0.4; } }
  }
  .ghost {
    position: absolute; z-index: 3; top: 3px; bottom: 3px; display: flex; justify-content: center;
    border: 2px solid var(--primary-color); border-radius: 6px; pointer-events: none;
    background: color-mix(in srgb, var(--primary-color) 25%, transparent);
  }
  .ghost b {
    position: absolute; bottom: calc(100% + 6px); padding: 2px 8px; border-radius: 4px;
    background: var(--text); color: var(--surface);
  }
  @media (max-width: 600px) {
    :host { --title: 80px; }
    h3.title { font-size: 12px; }
  }
`});var v7,x7,B2,m0=m(()=>{"use strict";N();v7=4,x7=5,B2=class{constructor(C){this.host=C}begin(C,H,V){if(C.button!==0||!C.isPrimary)return;let M=V?.fixed??this.timeAt(C,H),r=new AbortController,e=(a,n)=>window.addEventListener(a,n,{signal:r.signal}),t=a=>{this.current=a,this.host.requestUpdate()},o=()=>{r.abort(),t()};e("pointermove",a=>{if(!this.current&&Math.abs(a.clientX-C.clientX)<v7)return;H.setPointerCapture(C.pointerId);let n=this.timeAt(a,H);t({start:Math.min(M,n),end:Math.max(M,n),label:V?.label})}),e("pointerup",async()=>{r.abort(),this.current&&this.current.start<this.current.end&&await this.host.dropped(this.current),t()}),e("pointercancel",o),e("keydown",a=>a.key==="Escape"&&o())}timeAt({clientX:C},H){let{start:V,end:M}=this.host.day,{left:r,width:e}=H.getBoundingClientRect(),t=(M-V)/e,o=V+(C-r)*t,a=t>30?300:60,[n]=this.host.edges().filter(d=>Math.abs(d-o)<=x7*t).sort((d,v)=>Math.abs(d-o)-Math.abs(v-o)),p=n??Math.round(o/a)*a;return Math.max(V,Math.min(p,M,Math.floor(f()/60)*60))}}});function L5(L){let C=[...L.currentTarget.querySelectorAll("button")].sort((M,r)=>Number(M.dataset.start)-Number(r.dataset.start)),H=C.indexOf(L.target),V={ArrowLeft:H-1,ArrowRight:H+1,Home:0,End:C.length-1}[L.key];V!==void 0&&(L.preventDefault(),C[V]?.focus())}var n0=m(()=>{"use strict"});var s7,l0,D,v0=m(()=>{"use strict";k();u();R();N();c1();B();_();h1();K();A0();p0();m0();n0();s7=16,l0="(max-width: 600px)",D=class extends g{constructor(){super(...arguments);this.labels=[];this.resident="";this.zoom=matchMedia(l0).matches?4:1;this.drag=new B2(this)}get episodes(){return this.day.episodes[this.resident]??[]}get editable(){return this.home.person(this.resident).can_label}edges(){return[...this.episodes,...this.labels].flatMap(({start:H,end:V})=>[H,V])}async dropped({start:H,end:V,label:M}){M?await this.editor.save({...M,start:H,end:V}):this.editor.open({start:H,end:V,resident:this.resident})}updated(H){if(!H.has("day")||H.get("day")?.date===this.day.date)return;let{start:V,end:M}=this.day;if(f()>M)return;let{scrollWidth:r,clientWidth:e}=this.scroller;this.scroller.scrollLeft=(f()+3600/2-V)/(M-V)*r-e*.85}async zoomBy(H){let{scrollLeft:V,scrollWidth:M,clientWidth:r}=this.scroller,e=(V+r/2)/M;this.zoom*=H,await this.updateComplete,this.scroller.scrollLeft=e*this.scroller.scrollWidth-r/2}render(){let{home:H,day:V}=this,M=(V.end-V.start)/3600,r=Math.ceil((matchMedia(l0).matches?6:2)/this.zoom),e=Array.from({length:Math.ceil(M/r)},(o,a)=>V.start+a*r*3600),t=o=>{this.expanded=o===this.expanded?void 0:o};return i`<div class="row tools">
        <slot></slot><span class="grow"></span>
        ${F(w5,"Zoom out",()=>this.zoomBy(1/2),this.zoom===1)}
        ${F(B5,"Zoom in",()=>this.zoomBy(2),this.zoom===s7)}
      </div>
      <div class="scroller">
        <div class="lanes" style="--zoom:${this.zoom};--tick:${100*r/M}%">
          <div class="title"></div>
          <div class="axis muted" aria-hidden="true">
            ${e.map(o=>i`<span style=${j({start:o,end:o},V)}>${H.clock.hour(o)}</span>`)}
          </div>
          <h3 class="title">Recognised</h3>
          <div class="lane tall" role="group" aria-label="Recognised" @keydown=${L5}>
            ${this.episodes.map((o,a)=>this.episode(o,a))}
            ${this.episodes.length?A:this.hint("Nothing was recognised on this day")}
          </div>
          <h3 class="title">Labels</h3>
          ${this.labelLane()}
          ${o0(H,V,this.expanded,t)}
          <div class="overlay">
            ${f()<V.end?i`<div class="future" style=${j({start:f(),end:V.end},V)}></div>`:A}
          </div>
        </div>
      </div>
      <div class="wrap legend muted small">
        <span><i class="open"></i>Gate open</span><span><i class="busy"></i>Sensor changes</span>
        ${this.editable?i`<span class="tip">Drag along Labels to add one, or drag a label's end to resize it.</span>`:A}
      </div>`}hint(H){return i`<span class="hint muted small">${H}</span>`}block(H,V,M,r,e=A){let{colour:t,glyph:o,name:a}=this.home.activity(H.activity),n=[a,this.home.clock.span(H),V].filter(Boolean).join(", ");return i`<button class="block tinted ${r?"":"fixed"}" style="--colour:${t};${j(H,this.day)}"
      aria-label=${n} title=${n} data-start=${H.start} tabindex=${M?0:-1}
      @click=${r??(()=>this.editor.tell({text:n}))}
    >${o}<span class="name cut">${a}</span>${e}</button>`}episode(H,V){let M=()=>this.editor.open({...H,resident:this.resident}),r=`${S(H.confidence)} sure`;return this.block(H,r,V===0,this.editable?M:void 0)}labelLane(){let H=this.drag.current,{draft:V}=this.editor,M=H??(V?.id||V?.question?void 0:V),r=e=>{let t=e.target.handle;this.editable&&this.drag.begin(e,e.currentTarget,t)};return i`<div class="lane tall labels ${this.editable?"editable":""}" role="group" aria-label="Labels"
      @pointerdown=${r} @keydown=${L5}>
      ${this.labels.map((e,t)=>this.label(e,t))}
      ${this.labels.length||M?A:this.hint(this.editable?"Drag here to label":"No labels")}
      ${M?i`<div class="ghost" style=${j(M,this.day)}><b class="small figure">${this.home.clock.span(M)}</b></div>`:A}
    </div>`}label(H,V){let{id:M,source:r,resident:e,start:t,end:o}=H,a=r?`from ${r}`:e===this.resident?"":"for everyone";if(!M||!this.home.person(e).can_label)return this.block(H,a,V===0);let n=i`
      ${t>=this.day.start?i`<span class="handle start" .handle=${{label:H,fixed:o}}></span>`:A}
      ${o<=this.day.end?i`<span class="handle end" .handle=${{label:H,fixed:t}}></span>`:A}`;return i`<span @keydown=${d=>{(d.key==="Delete"||d.key==="Backspace")&&this.editor.delete(M)}}>${this.block(H,a,V===0,()=>this.editor.open(H),n)}</span>`}};D.styles=[I,W,d0,a0],l([Z({attribute:!1})],D.prototype,"home",2),l([Z({attribute:!1})],D.prototype,"editor",2),l([Z({attribute:!1})],D.prototype,"day",2),l([Z({attribute:!1})],D.prototype,"labels",2),l([Z()],D.prototype,"resident",2),l([b()],D.prototype,"zoom",2),l([b()],D.prototype,"expanded",2),l([l2(".scroller")],D.prototype,"scroller",2),D=l([h("home-activity-chart")],D)});var Z7,P2,x0=m(()=>{"use strict";t1();Z7=6e3,P2=class{constructor(C){this.host=C;this.edits=[];this.onKey=C=>{let H=C.composedPath()[0].matches?.("input, textarea");C.key==="z"&&(C.ctrlKey||C.metaKey)&&!C.shiftKey&&!H&&!this.draft&&this.undo()};C.addController(this)}hostConnected(){window.addEventListener("keydown",this.onKey)}hostDisconnected(){window.removeEventListener("keydown",this.onKey),clearTimeout(this.timer)}get canUndo(){return this.edits.length>0}open(C){this.draft=C,this.host.requestUpdate()}save(C){let{api:H,clock:V}=this.host.home,{name:M}=this.host.home.activity(C.activity);return this.change(H.saveLabel(C),`Labelled ${M}, ${V.span(C)}`)}delete(C){return this.change(this.host.home.api.deleteLabel(C),"Label deleted")}answer(C,H){let V=H?`Labelled ${this.host.home.activity(H).name}`:"Skipped";return this.change(this.host.home.api.answer(C,H),V)}async undo(){let C=this.edits.pop();C&&await this.change(this.host.home.api.undo(C).then(()=>null),"Undone")}tell(C){clearTimeout(this.timer),this.notice=C,C&&!C.failed&&(this.timer=window.setTimeout(()=>this.tell(),Z7)),this.host.requestUpdate()}async change(C,H){try{let V=await C;V&&this.edits.push(V),this.draft=void 0,this.tell({text:H,undoable:V!==null})}catch(V){this.draft?this.open({...this.draft,error:L1(V)}):this.tell({text:L1(V),failed:!0})}}}});function u7({start:L,end:C},H){let V=H.filter(r=>r.start<C&&L<r.end),M=new Map;for(let r=L;r<C;r+=60){let e=V.findLast(t=>t.start<=r&&r<t.end)?.activity;M.set(e,(M.get(e)??0)+60)}return[...M].sort((r,e)=>e[1]-r[1])[0]?.[0]}function s0(L,C,H,V,M){if(!V.length)return A;let r=H===""&&L.residents.length>0,e=L.person(H).can_label,t=a=>{let n=L.activity(a.activity),p={...a,resident:H},d=`${n.name}, ${L.clock.span(a)}`,v=u7(a,M),c=e&&(!r||a.activity==="away"),T=v?i`<span class="verdict tinted small">
          ${s(v5)}<span class="cut">${v===a.activity?"Confirmed":`Was ${L.activity(v).name}`}</span>
        </span>`:A;return i`<li class="row episode">
      ${i1(n)}
      <div class="grow">
        <div class="cut"><b>${n.name}</b> <span class="muted small">${w(a.end-a.start)}</span></div>
        <div class="muted small">${L.clock.span(a)} · ${S(a.confidence)} sure</div>
      </div>
      <div class="row verbs">
        ${T}
        ${c&&!v?i`<button class="tonal" aria-label="Confirm ${d}" title="Confirm" @click=${()=>C.save(p)}>
                ${s(H2)}<span class="word">Confirm</span>
              </button>`:A}
        ${e?F(M2,`Correct ${d}`,()=>C.open(p)):A}
      </div>
    </li>`};return i`<section class="card stack tight">
    <div><h2>Episodes</h2>${e?i`<p class="muted">${r?"Pick a resident to confirm what they did.":"Confirm what was right, and correct what was not."}</p>`:A}</div>
    <ul class="episodes">${V.toReversed().map(t)}</ul>
  </section>`}var Z0,u0=m(()=>{"use strict";k();u();N();R1();S1();B();K();Z0=x`
  .episodes { columns: 420px; column-gap: 32px; }
  .episode { --badge: 36px; padding-block: 8px; border-top: 1px solid var(--line); break-inside: avoid; }
  .verbs { gap: 0; margin-inline-end: -8px; }
  .verbs .tonal { padding: 0 12px; }
  .verbs .round { --icon: 20px; color: var(--secondary-text-color); }
  .verdict { --colour: var(--success-color); --icon: 16px; display: flex; align-items: center; gap: 4px; max-width: 140px; }
  @media (max-width: 500px) {
    .word { display: none; }
    .verdict { max-width: 84px; }
  }
`});var S7,S0,h0,c0,$1,m1,c7,T2,O0,R2,M5=m(()=>{V1();({I:S7}=l3),S0=L=>L,h0=L=>L.strings===void 0,c0=()=>document.createComment(""),$1=(L,C,H)=>{let V=L._$AA.parentNode,M=C===void 0?L._$AB:C._$AA;if(H===void 0){let r=V.insertBefore(c0(),M),e=V.insertBefore(c0(),M);H=new S7(r,e,L,L.options)}else{let r=H._$AB.nextSibling,e=H._$AM,t=e!==L;if(t){let o;H._$AQ?.(L),H._$AM=L,H._$AP!==void 0&&(o=L._$AU)!==e._$AU&&H._$AP(o)}if(r!==M||t){let o=H._$AA;for(;o!==r;){let a=S0(o).nextSibling;S0(V).insertBefore(o,M),o=a}}}return H},m1=(L,C,H=L)=>(L._$AI(C,H),L),c7={},T2=(L,C=c7)=>L._$AH=C,O0=L=>L._$AH,R2=L=>{L._$AR(),L._$AA.remove()}});var r5,g0=m(()=>{V1();w2();M5();r5=E1(class extends p1{constructor(L){if(super(L),L.type!==r1.PROPERTY&&L.type!==r1.ATTRIBUTE&&L.type!==r1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!h0(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[C]){if(C===y||C===A)return C;let H=L.element,V=L.name;if(L.type===r1.PROPERTY){if(C===H[V])return y}else if(L.type===r1.BOOLEAN_ATTRIBUTE){if(!!C===H.hasAttribute(V))return y}else if(L.type===r1.ATTRIBUTE&&H.getAttribute(V)===C+"")return y;return T2(L),C}})});var f0=m(()=>{g0()});var k0,e5,y0=m(()=>{V1();w2();M5();k0=(L,C,H)=>{let V=new Map;for(let M=C;M<=H;M++)V.set(L[M],M);return V},e5=E1(class extends p1{constructor(L){if(super(L),L.type!==r1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,C,H){let V;H===void 0?H=C:C!==void 0&&(V=C);let M=[],r=[],e=0;for(let t of L)M[e]=V?V(t,e):e,r[e]=H(t,e),e++;return{values:r,keys:M}}render(L,C,H){return this.dt(L,C,H).values}update(L,[C,H,V]){let M=O0(L),{values:r,keys:e}=this.dt(C,H,V);if(!Array.isArray(M))return this.ut=e,r;let t=this.ut??=[],o=[],a,n,p=0,d=M.length-1,v=0,c=r.length-1;for(;p<=d&&v<=c;)if(M[p]===null)p++;else if(M[d]===null)d--;else if(t[p]===e[v])o[v]=m1(M[p],r[v]),p++,v++;else if(t[d]===e[c])o[c]=m1(M[d],r[c]),d--,c--;else if(t[p]===e[c])o[c]=m1(M[p],r[c]),$1(L,o[c+1],M[p]),p++,c--;else if(t[d]===e[v])o[v]=m1(M[d],r[v]),$1(L,M[p],M[d]),d--,v++;else if(a===void 0&&(a=k0(e,v,c),n=k0(t,p,d)),a.has(t[p]))if(a.has(t[d])){let T=n.get(e[v]),y1=T!==void 0?M[T]:null;if(y1===null){let N1=$1(L,M[p]);m1(N1,r[v]),o[v]=N1}else o[v]=m1(y1,r[v]),$1(L,M[p],y1),M[T]=null;v++}else R2(M[d]),d--;else R2(M[p]),p++;for(;v<=c;){let T=$1(L,o[c+1]);m1(T,r[v]),o[v++]=T}for(;p<=d;){let T=M[p++];T!==null&&R2(T)}return this.ut=e,T2(L,o),y}})});var b0=m(()=>{y0()});var w0,B0,n1,P0=m(()=>{"use strict";u();R();f0();b0();N();z2();_();Y();f1();w0=24,B0=L=>Array.from({length:L},(C,H)=>H),n1=class extends g{save(C){let{draft:H,editor:V}=this;H.question?V.answer(H.question,C):H.start<H.end&&V.save({...H,activity:C})}render(){let{home:C,editor:H,draft:V}=this,{id:M,activity:r,question:e,start:t,end:o}=V,a=t<o?` \xB7 ${w(o-t)}`:"";return i`<home-activity-dialog
      heading=${M?"Edit label":"What was happening?"}
      subheading=${C.who(V.resident)+a}
      @closed=${()=>H.open()}
    >
      <div class="stack">
        ${e?i`<p>${C.clock.dayOf(t)}, ${C.clock.span(V)}</p>`:i`<div class="times">${this.field("start","From")}${this.field("end","To")}</div>`}
        ${A1(t<o?V.error:"The end has to be after the start.")}
        ${g2(C,n=>this.save(n),r)}
      </div>
      ${r?i`<div slot="actions" class="row between">
              ${M?i`<button class="danger" @click=${()=>H.delete(M)}>Delete</button>`:i`<span></span>`}
              <button class="filled" ?disabled=${t>=o} @click=${()=>this.save(r)}>${M?"Save":"Confirm"}</button>
            </div>`:A}
    </home-activity-dialog>`}field(C,H){let{clock:V}=this.home,M=this.draft[C],r=V.minute(M),e=(Math.floor(M/60)-r)*60,t=B0(2*w0+1).map(d=>e+(d-w0)*3600),o=[...new Set(t.map(d=>V.dayOf(d)))],a=d=>this.editor.open({...this.draft,[C]:d,error:void 0}),n=d=>Number(d.target.value),p=d=>i`<option value=${d} .selected=${r5(d===e)}>${V.hourAlone(d)}</option>`;return i`<div>
      <div class="muted small">${H} · ${V.dayOf(M)}</div>
      <div class="row field">
        <select aria-label="${H}, hour" @change=${d=>a(n(d)+r*60)}>
          ${e5(o,d=>d,d=>i`<optgroup label=${d}>
              ${e5(t.filter(v=>V.dayOf(v)===d),v=>v,p)}
            </optgroup>`)}
        </select>
        <select aria-label="${H}, minute" @change=${d=>a(e+n(d)*60)}>
          ${B0(60).map(d=>i`<option value=${d} .selected=${r5(d===r)}>:${`${d}`.padStart(2,"0")}</option>`)}
        </select>
      </div>
    </div>`}};n1.styles=[G,x`
      .times { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
      .field { gap: 4px; margin-top: 2px; }
      select { flex: 1; width: 0; }
      select:first-child { flex: 1.3; }
    `],l([Z({attribute:!1})],n1.prototype,"home",2),l([Z({attribute:!1})],n1.prototype,"editor",2),l([Z({attribute:!1})],n1.prototype,"draft",2),n1=l([h("home-activity-label-dialog")],n1)});function T0(L,C,H){let V=L.status.questions.filter(({resident:r})=>L.person(r).can_label);if(!V.length)return A;let M=({id:r,start:e,end:t,resident:o,options:a})=>i`<li class="question stack tight">
    <div class="row">
      <div class="grow">
        <h3>${L.residents.length?`What was ${L.who(o)} doing?`:"What was happening?"}</h3>
        <p class="muted">${L.clock.dayOf(e)}, ${L.clock.span({start:e,end:t})}</p>
      </div>
      <button @click=${()=>H(e)}>Show day</button>
    </div>
    <div class="wrap">
      ${a.map(n=>{let{colour:p,glyph:d,name:v}=L.activity(n);return i`<button class="chip tinted" style="--colour:${p}" @click=${()=>C.answer(r,n)}>
          ${d}<span>${v}</span>
        </button>`})}
      <button class="chip" @click=${()=>C.open({start:e,end:t,resident:o,question:r})}>Something else</button>
      <button @click=${()=>C.answer(r,null)}>Skip</button>
    </div>
  </li>`;return i`<section class="card stack tight">
    <div><h2>Questions</h2><p class="muted">These few answers would teach it the most.</p></div>
    <ul class="columns">${V.map(M)}</ul>
  </section>`}var R0=m(()=>{"use strict";u()});function F0(L){let{notice:C}=L;return i`<div class="toasts" role="status">
    ${C?i`<div class="toast row">
            <p class="grow">${C.text}</p>
            ${C.undoable?i`<button @click=${()=>L.undo()}>Undo</button>`:A}
            ${F(V2,"Dismiss",()=>L.tell())}
          </div>`:A}
  </div>`}var E0,$0=m(()=>{"use strict";k();u();B();E0=x`
  .toasts {
    position: fixed; z-index: 5; inset: auto 8px 16px; display: flex; justify-content: center;
    pointer-events: none;
  }
  .toast {
    --accent: #7fd4ff;
    gap: 0; min-width: 300px; padding: 4px 4px 4px 16px; border-radius: 8px; pointer-events: auto;
    background: #323232; color: #fff; box-shadow: 0 3px 12px rgb(0 0 0 / 0.35);
  }
  @media (max-width: 1100px) { .toasts { bottom: calc(68px + var(--safe-area-inset-bottom, 0px)); } }
`});var h7,D1,D0=m(()=>{"use strict";d1();k();u();R();N();R1();B();Y();X1();f1();v0();x0();u0();P0();R0();$0();h7=120,D1=class extends U{constructor(){super(...arguments);this.editor=new P2(this);this.day=new P(this,{task:([H,V])=>H.day(V),args:()=>{let{api:H,status:V}=this.home,M=this.chosen?0:Math.floor(f()/h7),{activity:r}=this.home.person(this.resident);return[H,this.date,V.model_revision,M,this.chosen??r]}});this.labels=new P(this,{task:async([H])=>H&&{date:H.date,all:await this.home.api.labels(H)},args:()=>[this.day.value,this.home.status.label_revision]})}get date(){return this.chosen??this.home.clock.date(f())}go(H){this.chosen=H&&H<this.home.clock.date(f())?H:void 0}render(){let{home:H,editor:V}=this,M=H.status.people.map(({id:r})=>({id:r,name:H.who(r)}));return i`<div class="stack">
        <div class="wrap between">${this.dayPicker()}${this.whose(M)}</div>
        ${this.loaded(this.day,r=>this.content(r))}
      </div>
      ${V.draft?i`<home-activity-label-dialog .home=${H} .editor=${V} .draft=${V.draft}></home-activity-label-dialog>`:A}
      ${F0(V)}`}dayPicker(){let{clock:H}=this.home;return i`<div class="row days">
      ${F(s5,"Previous day",()=>this.go(x2(this.date,-1)))}
      <label class="date">
        <h2>${H.dayName(this.date)}</h2>
        <input type="date" aria-label="Day" .value=${this.date} min="2000-01-01" max=${H.date(f())}
          @click=${V=>V.target.showPicker()}
          @change=${({target:V})=>V.validity.valid&&this.go(V.value)} />
      </label>
      ${F(b1,"Next day",()=>this.go(x2(this.date,1)),!this.chosen)}
      ${this.chosen?i`<button @click=${()=>this.go("")}>Today</button>`:A}
    </div>`}content(H){let{home:V,editor:M,resident:r}=this,e=this.labelsOn(H),t=Math.min(Math.floor(f()/60)*60,H.start+12*3600+(this.chosen?0:24*3600)),o={start:t-1800,end:t,resident:r},a=p=>{this.go(V.clock.date(p))},n=this.labels.status===M1.ERROR;return i`<div class="stack ${H.date===this.date?"":"stale"}">
      ${A1(n?"The labels could not be loaded.":void 0)}
      <home-activity-chart class="card" .home=${V} .editor=${M} .day=${H} .labels=${e} .resident=${r}>
        ${V.person(r).can_label?i`<button class="tonal" @click=${()=>M.open(o)}>${s(r2)}Add label</button>
                <button ?disabled=${!M.canUndo} @click=${()=>M.undo()}>${s(K5)}Undo</button>`:A}
      </home-activity-chart>
      ${T0(V,M,a)}
      ${s0(V,M,r,H.episodes[r]??[],e)}
    </div>`}labelsOn(H){let{date:V,all:M=[]}=this.labels.value??{},r=e=>(e.id?2:0)+(e.resident===""?0:1);return M.filter(e=>V===H.date&&[this.resident,""].includes(e.resident)).sort((e,t)=>r(e)-r(t))}};D1.styles=[G,Z0,E0,x`
      .days { gap: 0; }
      .date { position: relative; min-width: 120px; padding: 6px 4px; border-radius: 8px; text-align: center; }
      .date:has(:focus-visible) { outline: 2px solid var(--accent); }
      .date input { position: absolute; inset: 0; width: 100%; opacity: 0; cursor: pointer; }
      .question { padding: 12px; border-radius: 12px; background: var(--faint); }
      .question .chip { font-weight: 400; }
    `],l([b()],D1.prototype,"chosen",2),D1=l([h("home-activity-timeline")],D1)});var N0={};o5(N0,{Panel:()=>e1});var t5,e1,W0=m(()=>{"use strict";k();u();R();q3();t1();R1();B();K2();Y();X3();M0();r0();f1();D0();t5=[{path:"/timeline",name:"Timeline",icon:l5,tag:j1`home-activity-timeline`},{path:"/model",name:"Model",icon:n5,tag:j1`home-activity-model`},{path:"/areas",name:"Areas",icon:L2,tag:j1`home-activity-areas`},{path:"/routine",name:"Routine",icon:C2,tag:j1`home-activity-routine`}],e1=class extends a1{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/home-activity",path:""}}resident({status:H,residents:V}){return(H.people.find(({id:r})=>r===this.chosen)??V.find(({is_user:r})=>r)??V[0])?.id??""}choose(H){this.chosen=H.detail}render(){let H=t5.find(({path:M})=>M===this.route.path)??t5[0],V=this.narrow||this.hass?.dockedSidebar==="always_hidden";return i`<header class="row">
        ${V?F(P5,"Sidebar toggle",()=>K1(this,"hass-toggle-menu")):A}
        <h1 class="grow cut">Home Activity</h1>
        ${this.home?.status.is_admin?i`<a class="button round" href=${q2} aria-label="Home Activity settings"
                title="Settings" @click=${Q}>${s(Z5)}</a>`:A}
      </header>
      <nav aria-label="Home Activity">
        ${t5.map(M=>i`<a href=${this.route.prefix+M.path} aria-current=${M===H?"page":"false"}
            @click=${Q}>${s(M.icon)}${M.name}</a>`)}
      </nav>
      <main @resident-chosen=${this.choose}>
        ${this.home?z3`<${H.tag} .home=${this.home} .resident=${this.resident(this.home)}></${H.tag}>`:i`<div class="card">${k2(this.status)}</div>`}
      </main>`}};e1.styles=[G,x`
      :host {
        display: grid; grid-template: var(--header-height, 56px) minmax(0, 1fr) auto / minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header, nav { color: var(--app-header-text-color); }
      header {
        grid-area: 1 / 1; gap: 0; padding: 0 12px;
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
      }
      h1 { margin-inline: 12px; font-size: 20px; font-weight: 400; }
      nav { grid-area: 1 / 1; justify-self: center; display: flex; }
      nav a {
        display: flex; align-items: center; justify-content: center; gap: 8px; padding: 0 16px;
        border-bottom: 2px solid transparent; color: inherit; text-decoration: none; outline-offset: -4px;
      }
      nav a[aria-current="page"] { border-color: currentColor; font-weight: 500; }
      main { position: relative; grid-area: 2 / 1; padding: 16px; overflow-y: auto; }
      main > * { max-width: 1280px; margin-inline: auto; }
      @media (max-width: 1100px) {
        nav {
          --icon: 24px;
          grid-area: 3 / 1; justify-self: stretch; height: 56px; border-top: 1px solid var(--line);
          background: var(--sidebar-background-color); color: var(--secondary-text-color);
        }
        nav a { flex: 1; flex-direction: column; gap: 0; padding: 0; font-size: 12px; }
        nav a[aria-current="page"] { color: var(--accent); }
      }
      :host([narrow]) main { padding: 12px 8px; }
    `],l([Z({type:Boolean,reflect:!0})],e1.prototype,"narrow",2),l([Z({attribute:!1})],e1.prototype,"route",2),l([b()],e1.prototype,"chosen",2),e1=l([h("home-activity-panel")],e1)});await customElements.whenDefined("home-assistant");customElements.get("home-activity-card")||(await Promise.resolve().then(()=>(U3(),_3)),await Promise.resolve().then(()=>(W0(),N0)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
@lit/task/task.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/static.js:
lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
